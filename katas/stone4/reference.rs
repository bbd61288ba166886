impl Solution {
    pub fn winner_square_game(n: i32) -> bool {
        let n = n as usize;
        let mut wins = vec![false; n + 1];
        for heap in 1..=n {
            // A heap wins if some move leaves one that loses.
            let mut squares =
                (1..).map(|j| j * j).take_while(|&square| square <= heap);
            wins[heap] = squares.any(|square| !wins[heap - square]);
        }
        wins[n]
    }
}
