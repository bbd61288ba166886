impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let s = s.as_bytes();
        let mut count = 0;
        for centre in 0..s.len() {
            // Odd lengths grow from a letter, even ones from a gap.
            for gap in [0, 1] {
                for (left, right) in (0..=centre).rev().zip(centre + gap..) {
                    if right == s.len() || s[left] != s[right] {
                        break;
                    }
                    count += 1;
                }
            }
        }
        count
    }
}
