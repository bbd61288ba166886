impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        // All before low are too small; none from high on is.
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] < target {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if nums.get(low) == Some(&target) { low as i32 } else { -1 }
    }
}
