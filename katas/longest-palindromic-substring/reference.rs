impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let (bytes, n) = (s.as_bytes(), s.len());
        let mut longest = "";
        for centre in 0..n {
            // Grow from the gap before this letter, then from the letter.
            for width in [0, 1] {
                let (mut start, mut end) = (centre, centre + width);
                while start > 0 && end < n && bytes[start - 1] == bytes[end] {
                    start -= 1;
                    end += 1;
                }
                if end - start > longest.len() {
                    longest = &s[start..end];
                }
            }
        }
        longest.to_owned()
    }
}
