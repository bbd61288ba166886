fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
    (0..nums.len()).map(|i| nums[..i].iter().chain(&nums[i + 1..]).copied().fold(1, i32::wrapping_mul)).collect()
}
