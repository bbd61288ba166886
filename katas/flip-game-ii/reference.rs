use std::collections::HashSet;

impl Solution {
    pub fn can_win(current_state: String) -> bool {
        let mut grundy = vec![0; current_state.len() + 1];
        for run in 2..grundy.len() {
            // A move leaves two runs, which are worth their XOR.
            let options: HashSet<usize> = (0..=run - 2)
                .map(|left| grundy[left] ^ grundy[run - 2 - left])
                .collect();
            while options.contains(&grundy[run]) {
                grundy[run] += 1;
            }
        }
        let mut nim_sum = 0;
        for pluses in current_state.split('-') {
            nim_sum ^= grundy[pluses.len()];
        }
        nim_sum != 0
    }
}
