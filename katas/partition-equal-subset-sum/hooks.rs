/// An even total, with values spread widely enough that half is often out of reach.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let (low, high) = rng.pick(&[(1, 9), (1, 25), (10, 20), (1, 100), (80, 100)]);
    let mut nums: Vec<i32> = (0..size.min(200)).map(|_| rng.int(low, high)).collect();
    if nums.iter().sum::<i32>() % 2 == 1 {
        nums[0] = if nums[0] > 1 { nums[0] - 1 } else { 2 };
    }
    (nums,)
}

fn odd_half(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let mut nums: Vec<i32> = (1..size).map(|_| 4 * rng.int(1, 25)).collect();
    nums.push(50);
    rng.shuffle(&mut nums);
    (nums,)
}
