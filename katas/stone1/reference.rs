impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        let n = piles.len();
        // In the round for i, lead[j] is how far the mover ends up ahead on
        // piles[i..=j].
        let mut lead = piles.clone();
        for i in (0..n).rev() {
            for j in i + 1..n {
                lead[j] = (piles[i] - lead[j]).max(piles[j] - lead[j - 1]);
            }
        }
        lead[n - 1] > 0
    }
}
