impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut past_last = [0; 128];
        let (mut left, mut longest) = (0, 0);
        for (right, character) in s.bytes().enumerate() {
            // Jump past the last copy, unless that is already behind left.
            left = left.max(past_last[character as usize]);
            past_last[character as usize] = right + 1;
            longest = longest.max(right - left + 1);
        }
        longest as i32
    }
}
