/// The target is the result of some choice of signs, or next to one.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    let count = size.min(20);
    let top = rng.pick(&[2, 5, 12, 999 / count as i32]);
    let nums: Vec<i32> = (0..count).map(|_| rng.int(0, top)).collect();
    let result: i32 = nums.iter().map(|number| number * rng.pick(&[1, -1])).sum();
    (nums, result + rng.pick(&[0, 0, 0, 0, 1, -1]))
}

fn validate(nums: &[i32], _target: i32) -> bool {
    nums.iter().sum::<i32>() <= 1_000
}
