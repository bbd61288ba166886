impl Solution {
    pub fn divisor_game(n: i32) -> bool {
        // Even hands over odd by taking 1; odd has only odd divisors, so it
        // hands back even.
        n % 2 == 0
    }
}
