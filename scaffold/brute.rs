fn largest_gap(nums: Vec<i32>) -> i32 {
    let to_next = |a: &i32| nums.iter().filter(|b| *b > a).map(|b| b - a).min();
    nums.iter().filter_map(to_next).max().unwrap_or(0)
}
