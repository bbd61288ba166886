impl Solution {
    pub fn stone_game_ix(stones: Vec<i32>) -> bool {
        let mut counts = [0u32; 3];
        for stone in stones {
            counts[stone as usize % 3] += 1;
        }
        let [zeros, ones, twos] = counts;
        // A zero passes the turn, so an odd count swaps who runs out of safe
        // moves.
        if zeros.is_multiple_of(2) {
            ones > 0 && twos > 0
        } else {
            ones.abs_diff(twos) > 2
        }
    }
}
