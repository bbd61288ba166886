use std::cmp::Ordering;

impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let n = stone_value.len();
        let mut lead = vec![0; n + 1];
        for i in (0..n).rev() {
            // What you take, minus the opponent's lead on the rest.
            let mut taken = stone_value[i];
            lead[i] = taken - lead[i + 1];
            for end in i + 2..=n.min(i + 3) {
                taken += stone_value[end - 1];
                lead[i] = lead[i].max(taken - lead[end]);
            }
        }
        let result = match lead[0].cmp(&0) {
            Ordering::Greater => "Alice",
            Ordering::Less => "Bob",
            Ordering::Equal => "Tie",
        };
        result.to_string()
    }
}
