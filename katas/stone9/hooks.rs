/// Counts of the remainders 1 and 2 that are close, or of which one is zero.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let zeros = rng.int(0, size / 2);
    let rest = size - zeros;
    let rarer = if rng.chance(0.2) { 0 } else { rest.saturating_sub(rng.below(5)) / 2 };
    let kind = rng.int(1, 2);
    let remainders = [vec![3; zeros], vec![kind; rarer], vec![3 - kind; rest - rarer]].concat();
    let top = rng.pick(&[2, 3_332]);
    let mut stones: Vec<i32> = remainders.iter().map(|low| low + 3 * rng.int(0, top)).collect();
    rng.shuffle(&mut stones);
    (stones,)
}
