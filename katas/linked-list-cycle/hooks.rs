fn straight(rng: &mut Rng, size: usize) -> (Vec<i32>, i32) {
    (rng.sample(size, -100_000, 100_000), -1)
}
