impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        fn row(houses: &[i32]) -> i32 {
            let (mut before, mut best) = (0, 0);
            for coins in houses {
                (before, best) = (best, best.max(before + coins));
            }
            best
        }
        if nums.len() == 1 {
            return nums[0];
        }
        row(&nums[1..]).max(row(&nums[..nums.len() - 1]))
    }
}
