impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        fn search(
            rest: &str,
            path: &mut Vec<String>,
            found: &mut Vec<Vec<String>>,
        ) {
            if rest.is_empty() {
                found.push(path.clone());
            }
            for end in 1..=rest.len() {
                let piece = &rest[..end];
                if piece.bytes().eq(piece.bytes().rev()) {
                    path.push(piece.to_string());
                    search(&rest[end..], path, found);
                    path.pop();
                }
            }
        }
        let mut found = Vec::new();
        search(&s, &mut Vec::new(), &mut found);
        found
    }
}
