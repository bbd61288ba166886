impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        let mut need = [0; 128];
        for letter in t.bytes() {
            need[letter as usize] += 1;
        }
        let letters = s.as_bytes();
        let (mut left, mut missing) = (0, t.len());
        let (mut start, mut length) = (0, 0);
        for (right, &letter) in letters.iter().enumerate() {
            if need[letter as usize] > 0 {
                missing -= 1;
            }
            // A need below 0 counts spare copies, which may leave freely.
            need[letter as usize] -= 1;
            while missing == 0 {
                if length == 0 || right - left + 1 < length {
                    (start, length) = (left, right - left + 1);
                }
                need[letters[left] as usize] += 1;
                if need[letters[left] as usize] > 0 {
                    missing += 1;
                }
                left += 1;
            }
        }
        s[start..start + length].to_owned()
    }
}
