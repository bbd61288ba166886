impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let letters = s.as_bytes();
        let mut longest = "";
        for centre in 0..s.len() {
            for (mut start, mut end) in
                [(centre, centre), (centre, centre + 1)]
            {
                while start > 0
                    && end < s.len()
                    && letters[start - 1] == letters[end]
                {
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
