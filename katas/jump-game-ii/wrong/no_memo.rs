fn fewest(rest: &[i32]) -> i32 {
    if rest.len() == 1 {
        return 0;
    }
    (1..rest.len().min(rest[0] as usize + 1)).map(|k| 1 + fewest(&rest[k..])).min().unwrap_or(1_000_000)
}

fn jump(nums: Vec<i32>) -> i32 {
    fewest(&nums)
}
