use std::collections::HashSet;

impl Solution {
    pub fn is_happy(mut n: i32) -> bool {
        let mut seen = HashSet::new();
        // 1 leads to itself, so every start ends in a repeat.
        while seen.insert(n) {
            let mut total = 0;
            while n > 0 {
                total += (n % 10).pow(2);
                n /= 10;
            }
            n = total;
        }
        n == 1
    }
}
