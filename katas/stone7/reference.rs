impl Solution {
    pub fn stone_game_vii(stones: Vec<i32>) -> i32 {
        let n = stones.len();
        // In round i, lead[j] is the mover's lead on stones i to j.
        let mut lead = vec![0; n];
        for i in (0..n).rev() {
            let mut total = stones[i];
            for j in i + 1..n {
                total += stones[j];
                // Score what remains, minus the opponent's lead on it.
                let drop_left = total - stones[i] - lead[j];
                let drop_right = total - stones[j] - lead[j - 1];
                lead[j] = drop_left.max(drop_right);
            }
        }
        lead[n - 1]
    }
}
