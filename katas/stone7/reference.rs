impl Solution {
    pub fn stone_game_vii(stones: Vec<i32>) -> i32 {
        let n = stones.len();
        // In the round for i, lead[j] is how far the mover ends up ahead on
        // stones[i..=j].
        let mut lead = vec![0; n];
        for i in (0..n).rev() {
            let mut total = stones[i];
            for j in i + 1..n {
                total += stones[j];
                lead[j] = total
                    - (stones[i] + lead[j]).min(stones[j] + lead[j - 1]);
            }
        }
        lead[n - 1]
    }
}
