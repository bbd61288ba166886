fn nearly_equal(rng: &mut Rng, size: usize) -> (Vec<i32>, usize) {
    (
        (0..size).map(|_| if rng.chance(0.001) { rng.int(-9, 9) } else { 1 }).collect(),
        size.div_ceil(2),
    )
}
