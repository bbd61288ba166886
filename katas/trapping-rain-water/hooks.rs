fn basin(_rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let mut height = vec![0; size];
    height[0] = 100_000;
    height[size - 1] = 100_000;
    (height,)
}
