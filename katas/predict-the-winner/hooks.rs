/// Rows of odd length, since the first player never loses an even one.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let top = rng.pick(&[3, 9, 30, 10_000_000]);
    ((0..size.min(19) | 1).map(|_| rng.int(0, top)).collect(),)
}
