fn half_the_list(rng: &mut Rng, size: usize) -> (Vec<i32>, usize) {
    ((0..size).map(|_| rng.int(-5_000, 10_000)).collect(), size.div_ceil(2))
}

fn lowest_sum(_rng: &mut Rng, size: usize) -> (Vec<i32>, usize) {
    (vec![-10_000; size], size)
}
