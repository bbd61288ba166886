impl Solution {
    pub fn can_win(current_state: String) -> bool {
        let mut grundy = vec![0; current_state.len() + 1];
        for run in 2..grundy.len() {
            let options: Vec<usize> = (0..=run - 2)
                .map(|left| grundy[left] ^ grundy[run - 2 - left])
                .collect();
            while options.contains(&grundy[run]) {
                grundy[run] += 1;
            }
        }
        current_state.split('-').fold(0, |sum, run| sum ^ grundy[run.len()])
            != 0
    }
}
