fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
    fn from(cost: &[i32], i: usize) -> i32 {
        if i >= cost.len() { 0 } else { cost[i] + from(cost, i + 1).min(from(cost, i + 2)) }
    }
    from(&cost, 0).min(from(&cost, 1))
}
