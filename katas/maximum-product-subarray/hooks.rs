/// A number that would make a product overflow gives way to -1, 0 or 1.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let reach = rng.pick(&[2, 3, 4, 10]);
    let mut product = 1i32;
    let draw = |_| {
        let mut number: i32 = rng.int(-reach, reach);
        if product.checked_mul(number.abs()).is_none() {
            number = rng.int(-1, 1);
        }
        product = (product * number.abs()).max(1);
        number
    };
    ((0..size).map(draw).collect(),)
}

fn validate(nums: &[i32]) -> bool {
    let extend = |(high, low): (i32, i32), &number: &i32| {
        let (a, b) = (high.checked_mul(number)?, low.checked_mul(number)?);
        Some((number.max(a).max(b), number.min(a).min(b)))
    };
    nums.iter().try_fold((1, 1), extend).is_some()
}

fn signs(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let mut nums: Vec<i32> =
        (0..size).map(|i| rng.pick(&[-1, 1]) * if i < 18 { 3 } else { 1 }).collect();
    rng.shuffle(&mut nums);
    (nums,)
}
