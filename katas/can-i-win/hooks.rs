/// Totals that the numbers reach, or only just miss.
fn generate(rng: &mut Rng, size: usize) -> (i32, i32) {
    let top = size.min(20) as i32;
    (top, rng.int(top, top * (top + 1) / 2 + 2))
}
