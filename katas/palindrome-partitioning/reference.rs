fn search(
    s: &str,
    start: usize,
    path: &mut Vec<String>,
    found: &mut Vec<Vec<String>>,
) {
    if start == s.len() {
        found.push(path.clone());
        return;
    }
    for end in start + 1..=s.len() {
        let piece = &s[start..end];
        // A bad piece spoils all that follows, but not a longer piece.
        if piece.bytes().ne(piece.bytes().rev()) {
            continue;
        }
        path.push(piece.to_string());
        search(s, end, path, found);
        path.pop();
    }
}

impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        search(&s, 0, &mut Vec::new(), &mut found);
        found
    }
}
