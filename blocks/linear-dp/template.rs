fn best_without_neighbours(values: &[i32]) -> i32 {
    let (mut before, mut best) = (0, 0);
    for value in values {
        // Split by the last decision: each case is a shorter prefix.
        let (leave, take) = (best, before + value);
        (before, best) = (best, leave.max(take));
    }
    best
}
