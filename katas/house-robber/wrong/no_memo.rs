fn best(row: &[i32]) -> i32 {
    match row {
        [] => 0,
        [only] => *only,
        _ => best(&row[1..]).max(row[0] + best(&row[2..])),
    }
}

fn rob(nums: Vec<i32>) -> i32 {
    best(&nums)
}
