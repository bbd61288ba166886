fn lead(row: &[i32]) -> i32 {
    match row {
        [] => 0,
        [.., last] => (row[0] - lead(&row[1..])).max(last - lead(&row[..row.len() - 1])),
    }
}

fn stone_game(piles: Vec<i32>) -> bool {
    lead(&piles) > 0
}
