impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut highest, mut lowest, mut best) = (1, 1, nums[0]);
        for number in nums {
            let (a, b) = (highest * number, lowest * number);
            highest = number.max(a).max(b);
            lowest = number.min(a).min(b);
            best = best.max(highest);
        }
        best
    }
}
