fn best(row: &[i32]) -> i32 {
    let (total, mut left, mut most) = (row.iter().sum::<i32>(), 0, 0);
    for cut in 1..row.len() {
        left += row[cut - 1];
        if 2 * left <= total {
            most = most.max(left + best(&row[..cut]));
        }
        if 2 * left >= total {
            most = most.max(total - left + best(&row[cut..]));
        }
    }
    most
}

fn stone_game_v(stone_value: Vec<i32>) -> i32 {
    best(&stone_value)
}
