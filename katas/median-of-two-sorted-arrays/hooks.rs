fn validate(nums1: &[i32], nums2: &[i32]) -> bool {
    nums1.len() + nums2.len() > 0
}
