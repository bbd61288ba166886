use std::collections::HashSet;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let longest = word_dict.iter().map(String::len).max().unwrap_or(0);
        let words: HashSet<String> = word_dict.into_iter().collect();
        let mut can_cut = vec![false; s.len() + 1];
        can_cut[0] = true;
        for end in 1..=s.len() {
            // A cut needs a last word, with a good prefix before it.
            for start in end.saturating_sub(longest)..end {
                if can_cut[start] && words.contains(&s[start..end]) {
                    can_cut[end] = true;
                    break;
                }
            }
        }
        can_cut[s.len()]
    }
}
