fn lead(row: &[i32]) -> i32 {
    (1..=row.len().min(3)).map(|k| row[..k].iter().sum::<i32>() - lead(&row[k..])).max().unwrap_or(0)
}

fn stone_game_iii(stones: Vec<i32>) -> String {
    ["Bob", "Tie", "Alice"][(lead(&stones).signum() + 1) as usize].to_string()
}
