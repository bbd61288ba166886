/// Any shape, with different values so that a wrong order shows.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let other = rng.int(1, size);
    let (rows, columns) = rng.pick(&[(size, other), (other, size)]);
    (rng.distinct(rows * columns, -100, 100).chunks(columns).map(<[i32]>::to_vec).collect(),)
}
