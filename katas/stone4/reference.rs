impl Solution {
    pub fn winner_square_game(n: i32) -> bool {
        let n = n as usize;
        let mut wins = vec![false; n + 1];
        for heap in 1..=n {
            // A heap wins if some move leaves one that loses.
            wins[heap] = (1..)
                .take_while(|root| root * root <= heap)
                .any(|root| !wins[heap - root * root]);
        }
        wins[n]
    }
}
