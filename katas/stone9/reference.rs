impl Solution {
    pub fn stone_game_ix(stones: Vec<i32>) -> bool {
        let mut counts = [0i32; 3];
        for stone in stones {
            counts[stone as usize % 3] += 1;
        }
        let [zeros, ones, twos] = counts;
        // A zero passes the turn, so an odd count swaps who gets stuck.
        if zeros % 2 == 0 {
            return ones > 0 && twos > 0;
        }
        (ones - twos).abs() > 2
    }
}
