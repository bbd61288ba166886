impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut kept = 1;
        for read in 1..nums.len() {
            // Sorted, so a repeat can only be of the last number kept.
            if nums[read] != nums[kept - 1] {
                nums[kept] = nums[read];
                kept += 1;
            }
        }
        kept as i32
    }
}
