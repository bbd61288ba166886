fn makes(nums: &[i32], left: i32) -> bool {
    left == 0 || left > 0 && !nums.is_empty() && (makes(&nums[1..], left - nums[0]) || makes(&nums[1..], left))
}

fn can_partition(nums: Vec<i32>) -> bool {
    let total: i32 = nums.iter().sum();
    total % 2 == 0 && makes(&nums, total / 2)
}
