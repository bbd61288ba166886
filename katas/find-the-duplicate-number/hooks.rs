fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let n = size.min(100_000);
    let mut nums = rng.sample(n, 1, n as i32);
    let repeated = nums[0];
    let copies = if rng.chance(0.5) { 1 } else { rng.int(1, n) };
    nums[..copies].fill(repeated);
    nums.push(repeated);
    rng.shuffle(&mut nums);
    (nums,)
}

fn late_pair(_rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let n = size as i32 - 1;
    ((1..=n).chain([n]).collect(),)
}

fn validate(mut nums: Vec<i32>) -> bool {
    nums.sort_unstable();
    nums[nums.len() - 1] < nums.len() as i32
        && nums.chunk_by(|a, b| a == b).filter(|run| run.len() > 1).count() == 1
}
