impl Solution {
    pub fn sort_array(nums: Vec<i32>) -> Vec<i32> {
        if nums.len() < 2 {
            return nums;
        }
        let middle = nums.len() / 2;
        let left = Self::sort_array(nums[..middle].to_vec());
        let right = Self::sort_array(nums[middle..].to_vec());
        let mut merged = Vec::with_capacity(nums.len());
        let (mut i, mut j) = (0, 0);
        while i < left.len() && j < right.len() {
            // The smallest unused item is at the front of one half.
            if left[i] <= right[j] {
                merged.push(left[i]);
                i += 1;
            } else {
                merged.push(right[j]);
                j += 1;
            }
        }
        merged.extend(&left[i..]);
        merged.extend(&right[j..]);
        merged
    }
}
