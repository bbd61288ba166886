impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let (s, p) = (s.as_bytes(), p.as_bytes());
        let (m, n) = (s.len(), p.len());
        // fits[i][j] says whether p from j on matches s from i on.
        let mut fits = vec![vec![false; n + 1]; m + 1];
        fits[m][n] = true;
        for i in (0..=m).rev() {
            for j in (0..n).rev() {
                let first = i < m && (p[j] == s[i] || p[j] == b'.');
                fits[i][j] = if p.get(j + 1) == Some(&b'*') {
                    // Drop the starred unit, or eat a letter and keep it.
                    fits[i][j + 2] || (first && fits[i + 1][j])
                } else {
                    first && fits[i + 1][j + 1]
                };
            }
        }
        fits[0][0]
    }
}
