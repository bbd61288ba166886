/// The target is an item, or next to one.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let mut nums = rng.distinct(size, -10_000, 10_000);
    nums.sort_unstable();
    nums.rotate_left(rng.below(size));
    let target = rng.pick(&nums) + rng.pick(&[0, 0, 0, -1, 1]);
    (nums, target.clamp(-10_000, 10_000))
}

/// Read as a ring, it falls at most once.
fn validate(nums: &[i32], _target: i32) -> bool {
    (0..nums.len()).filter(|&i| nums[i] > nums[(i + 1) % nums.len()]).count() <= 1
}
