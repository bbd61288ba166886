fn cheapest_assignment(cost: &[Vec<i32>]) -> i32 {
    best(cost, 0, &mut vec![None; 1 << cost.len()])
}

fn best(cost: &[Vec<i32>], used: usize, memo: &mut [Option<i32>]) -> i32 {
    if let Some(known) = memo[used] {
        return known;
    }
    // The row follows from the set, so it adds no states.
    let row = used.count_ones() as usize;
    let least = (0..cost.len())
        .filter(|i| (used >> i) & 1 == 0)
        .map(|i| cost[row][i] + best(cost, used | (1 << i), memo))
        .min()
        .unwrap_or(0);
    memo[used] = Some(least);
    least
}
