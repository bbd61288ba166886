const KEYS: [&str; 8] =
    ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

fn search(digits: &[u8], path: &mut String, found: &mut Vec<String>) {
    if path.len() == digits.len() {
        found.push(path.clone());
        return;
    }
    // One letter for each digit, so the length says which is next.
    for letter in KEYS[usize::from(digits[path.len()] - b'2')].chars() {
        path.push(letter);
        search(digits, path, found);
        path.pop();
    }
}

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut found = Vec::new();
        search(digits.as_bytes(), &mut String::new(), &mut found);
        found
    }
}
