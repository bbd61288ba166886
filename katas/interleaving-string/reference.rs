impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (s1, s2, s3) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        if s1.len() + s2.len() != s3.len() {
            return false;
        }
        // In round i, fits[j] says whether i letters of s1 and j of s2 make
        // the first i + j of s3.
        let mut fits = vec![false; s2.len() + 1];
        for i in 0..=s1.len() {
            for j in 0..=s2.len() {
                let dealt = |letter: u8| letter == s3[i + j - 1];
                let from_first = i > 0 && fits[j] && dealt(s1[i - 1]);
                let from_second = j > 0 && fits[j - 1] && dealt(s2[j - 1]);
                fits[j] = i + j == 0 || from_first || from_second;
            }
        }
        fits[s2.len()]
    }
}
