fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    (rng.sample(size, 0, size as i32),)
}

fn validate(nums: &[i32]) -> bool {
    nums.iter().all(|&number| number as usize <= nums.len())
}
