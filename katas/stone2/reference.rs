impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let n = piles.len();
        // share[i][m] is what the mover gets from piles[i..].
        let mut share = vec![vec![0; n + 1]; n + 1];
        let mut left = 0;
        for i in (0..n).rev() {
            left += piles[i];
            for m in 1..=n {
                let replies =
                    (1..=(2 * m).min(n - i)).map(|x| share[i + x][m.max(x)]);
                share[i][m] = left - replies.min().unwrap_or(0);
            }
        }
        share[0][1]
    }
}
