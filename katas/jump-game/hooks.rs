/// Short jumps, and often a wall that at most one jump clears.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let (low, high) = if size > 30 { (1, 30) } else { (0, rng.int(2, 5)) };
    let mut nums: Vec<i32> = (0..size).map(|_| rng.int(low, high)).collect();
    if rng.chance(0.5) {
        let wall = rng.int(size / 2, size - 1);
        for i in 0..=wall {
            nums[i] = nums[i].min((wall - i) as i32);
        }
        if rng.chance(0.5) {
            let from = rng.int(0, wall);
            nums[from] = (wall - from + 1) as i32;
        }
    }
    (nums,)
}

fn funnel(_: &mut Rng, size: usize) -> (Vec<i32>,) {
    ((0..size as i32 - 1).rev().map(|gap| gap.min(50)).chain([1]).collect(),)
}

fn single_steps(_: &mut Rng, size: usize) -> (Vec<i32>,) {
    (vec![1; size],)
}
