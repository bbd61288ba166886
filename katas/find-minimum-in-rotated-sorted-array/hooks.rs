fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let mut nums = rng.distinct(size, -5_000, 5_000);
    nums.sort_unstable();
    nums.rotate_left(rng.below(size));
    (nums,)
}

/// Read as a ring, it falls at most once.
fn validate(nums: &[i32]) -> bool {
    (0..nums.len()).filter(|&i| nums[i] > nums[(i + 1) % nums.len()]).count() <= 1
}
