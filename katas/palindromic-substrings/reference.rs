impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let s = s.as_bytes();
        let mut count = 0;
        for centre in 0..s.len() {
            // s[start..end] is a palindrome: first the gap before the centre,
            // then its letter.
            for (mut start, mut end) in
                [(centre, centre), (centre, centre + 1)]
            {
                count += end - start;
                while start > 0 && end < s.len() && s[start - 1] == s[end] {
                    start -= 1;
                    end += 1;
                    count += 1;
                }
            }
        }
        count as i32
    }
}
