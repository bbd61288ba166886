fn longest_common(a: &[u8], b: &[u8]) -> usize {
    // best[i][j] is for the first i letters of a and the first j of b.
    let mut best = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 1..=a.len() {
        for j in 1..=b.len() {
            best[i][j] = if a[i - 1] == b[j - 1] {
                best[i - 1][j - 1] + 1
            } else {
                best[i - 1][j].max(best[i][j - 1])
            };
        }
    }
    best[a.len()][b.len()]
}
