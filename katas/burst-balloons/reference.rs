impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [vec![1], nums, vec![1]].concat();
        let n = row.len();
        // best[left][right] is for the balloons strictly between the two.
        let mut best = vec![vec![0; n]; n];
        for left in (0..n).rev() {
            for right in left + 2..n {
                // The last to burst has the two ends as its neighbours.
                let ends = row[left] * row[right];
                let earned = |last: usize| {
                    best[left][last] + ends * row[last] + best[last][right]
                };
                best[left][right] =
                    (left + 1..right).map(earned).max().unwrap_or(0);
            }
        }
        best[0][n - 1]
    }
}
