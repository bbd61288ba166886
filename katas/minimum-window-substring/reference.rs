impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        let mut need = [0; 128];
        for letter in t.bytes() {
            need[letter as usize] += 1;
        }
        let letters = s.as_bytes();
        let (mut left, mut missing) = (0, t.len());
        let mut best = "";
        for (right, &letter) in letters.iter().enumerate() {
            if need[letter as usize] > 0 {
                missing -= 1;
            }
            need[letter as usize] -= 1;
            while missing == 0 {
                if best.is_empty() || right - left + 1 < best.len() {
                    best = &s[left..=right];
                }
                need[letters[left] as usize] += 1;
                if need[letters[left] as usize] > 0 {
                    missing += 1;
                }
                left += 1;
            }
        }
        best.to_owned()
    }
}
