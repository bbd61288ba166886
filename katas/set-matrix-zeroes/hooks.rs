/// Few zeros, so that some rows and columns survive.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let other = rng.int(size / 3 + 1, size);
    let (rows, columns) = rng.pick(&[(size, other), (other, size)]);
    let mut cells: Vec<i32> = rng
        .ints(rows * columns, i32::MIN, i32::MAX)
        .into_iter()
        .map(|cell| if cell == 0 { 7 } else { cell })
        .collect();
    for _ in 0..rng.int(1, size.div_ceil(2)) {
        cells[rng.below(rows * columns)] = 0;
    }
    (cells.chunks(columns).map(<[i32]>::to_vec).collect(),)
}
