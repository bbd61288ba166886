fn all_empty(_: &mut Rng, size: usize) -> (Vec<i32>,) {
    (vec![0; size],)
}
