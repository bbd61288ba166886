impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let (s, p) = (s.as_bytes(), p.as_bytes());
        // fits[i][j] says whether p[j..] matches s[i..].
        let mut fits = vec![vec![false; p.len() + 1]; s.len() + 1];
        fits[s.len()][p.len()] = true;
        for i in (0..=s.len()).rev() {
            for j in (0..p.len()).rev() {
                let first = i < s.len() && (p[j] == s[i] || p[j] == b'.');
                fits[i][j] = if p.get(j + 1) == Some(&b'*') {
                    fits[i][j + 2] || (first && fits[i + 1][j])
                } else {
                    first && fits[i + 1][j + 1]
                };
            }
        }
        fits[0][0]
    }
}
