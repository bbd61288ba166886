impl Solution {
    pub fn longest_prefix(s: String) -> String {
        let letters = s.as_bytes();
        let mut border = vec![0; s.len()];
        for i in 1..s.len() {
            let mut length = border[i - 1];
            while length > 0 && letters[i] != letters[length] {
                // The next shorter border is this border's own longest.
                length = border[length - 1];
            }
            if letters[i] == letters[length] {
                length += 1;
            }
            border[i] = length;
        }
        s[..border[s.len() - 1]].to_owned()
    }
}
