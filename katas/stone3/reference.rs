impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let n = stone_value.len();
        let mut lead = vec![0; n + 1];
        for i in (0..n).rev() {
            let take = |end: usize| {
                stone_value[i..end].iter().sum::<i32>() - lead[end]
            };
            lead[i] = (i + 1..=n.min(i + 3)).map(take).max().unwrap_or(0);
        }
        match lead[0] {
            0 => "Tie",
            1.. => "Alice",
            _ => "Bob",
        }
        .to_string()
    }
}
