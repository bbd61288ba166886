fn count_subsets(items: &[usize], target: usize) -> u64 {
    let mut ways = vec![0; target + 1];
    ways[0] = 1;
    for &item in items {
        // Going downwards uses each item at most once.
        for total in (item..=target).rev() {
            ways[total] += ways[total - item];
        }
    }
    ways[target]
}
