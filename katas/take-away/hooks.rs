/// Moves from the whole range, since close ones seldom have a late or long cycle.
fn generate(rng: &mut Rng, _size: usize) -> (Vec<i32>, i64) {
    let count = rng.pick(&[1, 2, 3, 3, 4, 4, 5, 5, 6, 6]);
    let most = rng.pick(&[60, 600, 1 << 33, 10_i64.pow(15), 10_i64.pow(15)]);
    (rng.sample(count, 1, 20), rng.int(0, most))
}
