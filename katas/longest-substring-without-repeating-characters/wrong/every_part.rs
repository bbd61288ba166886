use std::collections::HashSet;

fn length_of_longest_substring(s: String) -> i32 {
    let mut longest = 0;
    for start in 0..s.len() {
        let mut seen = HashSet::new();
        for (i, character) in s[start..].bytes().enumerate() {
            seen.insert(character);
            if seen.len() == i + 1 {
                longest = longest.max(i + 1);
            }
        }
    }
    longest as i32
}
