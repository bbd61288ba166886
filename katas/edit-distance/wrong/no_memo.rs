fn edits(a: &[u8], b: &[u8]) -> usize {
    if a.is_empty() || b.is_empty() {
        a.len() + b.len()
    } else if a[0] == b[0] {
        edits(&a[1..], &b[1..])
    } else {
        1 + edits(&a[1..], &b[1..]).min(edits(&a[1..], b)).min(edits(a, &b[1..]))
    }
}

fn min_distance(word1: String, word2: String) -> i32 {
    edits(word1.as_bytes(), word2.as_bytes()) as i32
}
