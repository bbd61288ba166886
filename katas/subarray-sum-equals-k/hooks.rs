/// The target is the sum of some stretch.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let nums = rng.ints(size, -1_000, 1_000);
    let (a, b) = (rng.below(size), rng.below(size));
    let k: i32 = nums[a.min(b)..=a.max(b)].iter().sum();
    (nums, k.clamp(-10_000_000, 10_000_000))
}

fn all_zeros(_rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    (vec![0; size], 0)
}
