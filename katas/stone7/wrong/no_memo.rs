fn lead(row: &[i32], total: i32) -> i32 {
    let [first, .., last] = row else { return 0 };
    let (without_first, without_last) = (total - first, total - last);
    (without_first - lead(&row[1..], without_first)).max(without_last - lead(&row[..row.len() - 1], without_last))
}

fn stone_game_vii(stones: Vec<i32>) -> i32 {
    lead(&stones, stones.iter().sum())
}
