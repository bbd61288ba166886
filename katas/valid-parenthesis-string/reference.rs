impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        // Any number of brackets from fewest to most can be open.
        let (mut fewest, mut most) = (0, 0);
        for symbol in s.chars() {
            fewest += if symbol == '(' { 1 } else { -1 };
            most += if symbol == ')' { -1 } else { 1 };
            if most < 0 {
                return false;
            }
            // A star cannot close a bracket that comes later.
            fewest = fewest.max(0);
        }
        fewest == 0
    }
}
