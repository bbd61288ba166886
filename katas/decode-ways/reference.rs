impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let (mut before, mut ways) = (0, 1i32);
        for i in 0..s.len() {
            let single = if &s[i..=i] != "0" { ways } else { 0 };
            let pair = if i > 0 && ("10"..="26").contains(&&s[i - 1..=i]) {
                before
            } else {
                0
            };
            // A count that does not fit is wiped out by a later zero.
            (before, ways) = (ways, single.saturating_add(pair));
        }
        ways
    }
}
