impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            // One half is sorted, and its ends say if it holds the target.
            let in_left_half = if nums[low] <= nums[middle] {
                nums[low] <= target && target <= nums[middle]
            } else {
                !(nums[middle] < target && target <= nums[high])
            };
            if in_left_half {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        if nums[low] == target { low as i32 } else { -1 }
    }
}
