fn longest(rest: &[i32], last: i32) -> i32 {
    (0..rest.len()).filter(|&i| rest[i] > last).map(|i| 1 + longest(&rest[i + 1..], rest[i])).max().unwrap_or(0)
}

fn length_of_lis(nums: Vec<i32>) -> i32 {
    longest(&nums, i32::MIN)
}
