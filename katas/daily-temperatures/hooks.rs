/// It never gets warmer until the last day.
fn long_wait(_rng: &mut Rng, size: usize) -> (Vec<usize>,) {
    ((1..size).map(|day| 99 - 70 * day / size).chain([100]).collect(),)
}
