/// Different numbers, half of the time with one repeat.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let mut nums = rng.distinct(size, -1_000_000_000, 1_000_000_000);
    if rng.chance(0.5) {
        nums[rng.below(size)] = rng.pick(&nums);
    }
    (nums,)
}

fn all_different(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    (rng.sample(size, -1_000_000_000, 1_000_000_000),)
}

fn distant_repeat(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let (mut nums,) = all_different(rng, size);
    nums[size - 1] = nums[0];
    (nums,)
}
