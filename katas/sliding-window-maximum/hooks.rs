/// Short windows, so that many items expire.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>, usize) {
    (rng.ints(size, -10_000, 10_000), rng.int(1, size.div_ceil(2)))
}

fn long_fall(_rng: &mut Rng, size: usize) -> (Vec<i64>, usize) {
    ((0..size).map(|i| 10_000 - (20_000 * i / size) as i64).collect(), size.div_ceil(2))
}
