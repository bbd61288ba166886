impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let n = text2.len();
        let mut above = vec![0; n + 1];
        for a in text1.bytes() {
            let mut row = vec![0; n + 1];
            for (j, b) in text2.bytes().enumerate() {
                // Equal last letters pair up; otherwise one must go.
                row[j + 1] = if a == b {
                    above[j] + 1
                } else {
                    above[j + 1].max(row[j])
                };
            }
            above = row;
        }
        above[n]
    }
}
