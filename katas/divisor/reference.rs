impl Solution {
    pub fn divisor_game(n: i32) -> bool {
        // Even hands over odd by taking 1; odd can only hand back even.
        n % 2 == 0
    }
}
