impl Solution {
    pub fn can_win_nim(n: i32) -> bool {
        // From a multiple of 4, a move of k is answered with 4 - k.
        n % 4 != 0
    }
}
