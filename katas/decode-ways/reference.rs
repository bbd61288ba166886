impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let (mut before, mut ways, mut last_two) = (0, 1i32, 0);
        for digit in s.bytes().map(|byte| byte - b'0') {
            last_two = last_two % 10 * 10 + digit;
            // The last code is this digit alone, or the last two.
            let single = if digit != 0 { ways } else { 0 };
            let pair = if matches!(last_two, 10..=26) { before } else { 0 };
            // Only the answer must fit: a later 0 can wipe out a count.
            (before, ways) = (ways, single.saturating_add(pair));
        }
        ways
    }
}
