impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        let mut unpaired = nums.len() as i32;
        for (i, number) in nums.into_iter().enumerate() {
            // Each value that is present cancels the equal index, or n.
            unpaired ^= i as i32 ^ number;
        }
        unpaired
    }
}
