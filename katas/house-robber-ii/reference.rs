impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        fn row(houses: &[i32]) -> i32 {
            let (mut before, mut best) = (0, 0);
            for coins in houses {
                (before, best) = (best, best.max(before + coins));
            }
            best
        }
        let n = nums.len();
        if n == 1 {
            return nums[0];
        }
        // One end or the other is left out, which opens the ring.
        row(&nums[1..]).max(row(&nums[..n - 1]))
    }
}
