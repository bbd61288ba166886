impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let (mut before, mut best) = (0, 0);
        for coins in nums {
            // Taking this house rules out the last, so build on before.
            (before, best) = (best, best.max(before + coins));
        }
        best
    }
}
