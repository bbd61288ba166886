use std::collections::HashSet;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let words: HashSet<&str> =
            word_dict.iter().map(String::as_str).collect();
        let longest = word_dict.iter().map(String::len).max().unwrap_or(0);
        let mut can_cut = vec![true];
        for end in 1..=s.len() {
            let mut starts = end.saturating_sub(longest)..end;
            can_cut.push(starts.any(|start| {
                can_cut[start] && words.contains(&s[start..end])
            }));
        }
        can_cut[s.len()]
    }
}
