fn best(row: &[i32]) -> i32 {
    let end = row.len() - 1;
    (1..end).map(|k| best(&row[..=k]) + row[0] * row[k] * row[end] + best(&row[k..])).max().unwrap_or(0)
}

fn max_coins(nums: Vec<i32>) -> i32 {
    best(&[vec![1], nums, vec![1]].concat())
}
