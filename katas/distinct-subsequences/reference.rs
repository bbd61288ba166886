impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            // Backwards, so that one letter cannot fill two places of t.
            for (j, wanted) in t.bytes().enumerate().rev() {
                if letter == wanted {
                    // A count that is no part of the answer may overflow.
                    ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
                }
            }
        }
        ways[t.len()]
    }
}
