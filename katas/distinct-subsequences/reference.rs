impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (j, wanted) in t.bytes().enumerate().rev() {
                if letter == wanted {
                    // Only the answer is promised to fit, and a count that
                    // does not is no part of it.
                    ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
                }
            }
        }
        ways[t.len()]
    }
}
