impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let s = s.as_bytes();
        let mut counts = [0; 128];
        let (mut left, mut commonest) = (0, 0);
        for (right, &letter) in s.iter().enumerate() {
            counts[letter as usize] += 1;
            commonest = commonest.max(counts[letter as usize]);
            // The window never shrinks, so it ends as long as the best one.
            if right - left + 1 > commonest + k as usize {
                counts[s[left] as usize] -= 1;
                left += 1;
            }
        }
        (s.len() - left) as i32
    }
}
