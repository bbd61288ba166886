impl Solution {
    pub fn find_median_sorted_arrays(
        nums1: Vec<i32>,
        nums2: Vec<i32>,
    ) -> f64 {
        let (a, b) = if nums1.len() <= nums2.len() {
            (nums1, nums2)
        } else {
            (nums2, nums1)
        };
        let total = a.len() + b.len();
        let half = total.div_ceil(2);
        // The lower half is a[..i] and b[..half - i], for the least i that is
        // large enough.
        let (mut low, mut high) = (0, a.len());
        while low < high {
            let i = (low + high) / 2;
            if a[i] < b[half - i - 1] {
                low = i + 1;
            } else {
                high = i;
            }
        }
        let (i, j) = (low, half - low);
        let left = *a[..i].last().max(b[..j].last()).unwrap();
        if total % 2 == 1 {
            return f64::from(left);
        }
        let right = *a.get(i).into_iter().chain(b.get(j)).min().unwrap();
        f64::from(left + right) / 2.0
    }
}
