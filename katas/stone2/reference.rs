impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let n = piles.len();
        // share[i][m] is what the mover gets from pile i on, with M = m.
        let mut share = vec![vec![0; n + 1]; n + 1];
        let mut suffix = 0;
        for i in (0..n).rev() {
            suffix += piles[i];
            for m in 1..=n {
                let mut least = suffix;
                for x in 1..=(2 * m).min(n - i) {
                    least = least.min(share[i + x][m.max(x)]);
                }
                // You get all that the opponent does not.
                share[i][m] = suffix - least;
            }
        }
        share[0][1]
    }
}
