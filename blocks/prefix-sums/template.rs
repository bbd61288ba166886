fn range_sums(numbers: &[i32], queries: &[(usize, usize)]) -> Vec<i64> {
    // before[i] is the sum of the first i numbers.
    let mut before = vec![0; numbers.len() + 1];
    for (i, &number) in numbers.iter().enumerate() {
        before[i + 1] = before[i] + i64::from(number);
    }
    queries
        .iter()
        .map(|&(left, right)| before[right + 1] - before[left])
        .collect()
}
