fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let mut nums = rng.distinct(size.div_ceil(2), -30_000, 30_000);
    nums.extend_from_within(1..);
    rng.shuffle(&mut nums);
    (nums,)
}

fn validate(nums: &[i32]) -> bool {
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    let counts = || sorted.chunk_by(|a, b| a == b).map(<[i32]>::len);
    counts().all(|count| count <= 2) && counts().filter(|&count| count == 1).count() == 1
}
