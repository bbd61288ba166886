fn all_largest(_: &mut Rng, size: usize) -> (Vec<i32>,) {
    (vec![1_000_000; size],)
}
