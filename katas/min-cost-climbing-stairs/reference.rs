impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut lower, mut upper) = (0, 0);
        for price in cost {
            // Arrive from the cheaper of the two steps below.
            (lower, upper) = (upper, price + lower.min(upper));
        }
        lower.min(upper)
    }
}
