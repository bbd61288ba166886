impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut highest, mut lowest, mut best) = (1, 1, nums[0]);
        for number in nums {
            // A negative number turns the lowest product into the highest.
            let (from_high, from_low) = (highest * number, lowest * number);
            highest = number.max(from_high).max(from_low);
            lowest = number.min(from_high).min(from_low);
            best = best.max(highest);
        }
        best
    }
}
