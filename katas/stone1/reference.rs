impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        let n = piles.len();
        // In round i, lead[j] is the mover's lead on piles i to j.
        let mut lead = piles.clone();
        for i in (0..n).rev() {
            for j in i + 1..n {
                // The opponent's lead on what is left counts against you.
                lead[j] = (piles[i] - lead[j]).max(piles[j] - lead[j - 1]);
            }
        }
        lead[n - 1] > 0
    }
}
