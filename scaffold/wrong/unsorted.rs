fn largest_gap(nums: Vec<i32>) -> i32 {
    nums.windows(2).map(|pair| (pair[1] - pair[0]).abs()).max().unwrap_or(0)
}
