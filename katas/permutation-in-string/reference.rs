impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let slot = |letter: u8| (letter - b'a') as usize;
        let mut missing = [0; 26];
        for letter in s1.bytes() {
            missing[slot(letter)] += 1;
        }
        let s2 = s2.as_bytes();
        for (i, &letter) in s2.iter().enumerate() {
            missing[slot(letter)] -= 1;
            if i >= s1.len() {
                // The letter that leaves the window is owed again.
                missing[slot(s2[i - s1.len()])] += 1;
            }
            if missing == [0; 26] {
                return true;
            }
        }
        false
    }
}
