impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        // The least paid to stand on each of the latest two steps.
        let (mut lower, mut upper) = (0, 0);
        for price in cost {
            (lower, upper) = (upper, price + lower.min(upper));
        }
        lower.min(upper)
    }
}
