impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        // The best totals without the latest house, and with it allowed.
        let (mut before, mut best) = (0, 0);
        for coins in nums {
            (before, best) = (best, best.max(before + coins));
        }
        best
    }
}
