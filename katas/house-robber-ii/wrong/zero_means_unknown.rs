fn best(row: &[i32], i: usize, memo: &mut [i32]) -> i32 {
    if i >= row.len() {
        return 0;
    }
    if memo[i] == 0 {
        memo[i] = best(row, i + 1, memo).max(row[i] + best(row, i + 2, memo));
    }
    memo[i]
}

fn rob(nums: Vec<i32>) -> i32 {
    let n = nums.len();
    nums[0].max(best(&nums[1..], 0, &mut vec![0; n])).max(best(&nums[..n - 1], 0, &mut vec![0; n]))
}
