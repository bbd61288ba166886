impl Solution {
    pub fn stone_game_v(stone_value: Vec<i32>) -> i32 {
        let n = stone_value.len();
        let mut prefix = vec![0; n + 1];
        for i in 0..n {
            prefix[i + 1] = prefix[i] + stone_value[i];
        }
        // The best sum + score of any prefix (suffix) of stones i to j - 1.
        let mut keep_left = vec![vec![0; n + 1]; n + 1];
        let mut keep_right = keep_left.clone();
        let mut best = 0;
        for i in (0..n).rev() {
            let mut cut = i;
            for j in i + 1..=n {
                let total = prefix[j] - prefix[i];
                while 2 * (prefix[cut + 1] - prefix[i]) <= total {
                    cut += 1;
                }
                // Cuts up to here keep the left; later ones keep the right.
                let tie = 2 * (prefix[cut] - prefix[i]) == total;
                let right_from = if tie { cut } else { cut + 1 };
                best = keep_left[i][cut].max(keep_right[right_from][j]);
                keep_left[i][j] = keep_left[i][j - 1].max(total + best);
                keep_right[i][j] = keep_right[i + 1][j].max(total + best);
            }
        }
        best
    }
}
