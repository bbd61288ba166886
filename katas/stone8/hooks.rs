fn all_lowest(_: &mut Rng, size: usize) -> (Vec<i32>,) {
    (vec![-10_000; size],)
}
