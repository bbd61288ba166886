fn one_run(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    (rng.sample(size, -7, size as i32 - 8),)
}

fn repeated_start(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let mut nums: Vec<i32> = (0..size as i32).map(|i| (i - size as i32 / 2).max(0)).collect();
    rng.shuffle(&mut nums);
    (nums,)
}
