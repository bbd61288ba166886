impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        // The fewest and the most brackets that can be open.
        let (mut fewest, mut most) = (0, 0);
        for symbol in s.chars() {
            fewest += if symbol == '(' { 1 } else { -1 };
            most += if symbol == ')' { -1 } else { 1 };
            if most < 0 {
                return false;
            }
            fewest = fewest.max(0);
        }
        fewest == 0
    }
}
