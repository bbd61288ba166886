/// Short jumps, lengthened only where the way would be blocked.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let (top, mut reach) = (rng.pick(&[2, 3, 4, 7]), 0);
    let jump = |i: usize| {
        let length = rng.int(usize::from(reach == i && i + 1 < size), top);
        reach = reach.max(i + length);
        length as i32
    };
    ((0..size).map(jump).collect(),)
}

fn single_steps(_: &mut Rng, size: usize) -> (Vec<i32>,) {
    (vec![1; size],)
}

fn validate(nums: &[i32]) -> bool {
    let step = |reach: usize, i: usize| (i <= reach).then(|| reach.max(i + nums[i] as usize));
    (0..nums.len()).try_fold(0, step).is_some()
}
