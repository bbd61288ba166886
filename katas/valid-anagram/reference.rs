impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        let mut surplus = [0; 26];
        for letter in s.bytes() {
            surplus[(letter - b'a') as usize] += 1;
        }
        for letter in t.bytes() {
            surplus[(letter - b'a') as usize] -= 1;
        }
        // All zero only if each letter is equally common in both.
        surplus == [0; 26]
    }
}
