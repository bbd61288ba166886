/// The target is a cell, or next to one.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>, i32) {
    let other = if size == 100 { size } else { rng.int(1, size) };
    let (rows, columns) = rng.pick(&[(size, other), (other, size)]);
    let (low, high) = rng.window(-10_000, 10_000, 2 * rows * columns);
    let mut values = rng.sample(rows * columns, low, high);
    values.sort_unstable();
    let target = rng.pick(&values) + rng.pick(&[0, 0, -1, 1]);
    for i in 1..values.len() {
        if !i.is_multiple_of(columns) && rng.chance(0.1) {
            values[i] = values[i - 1];
        }
    }
    (values.chunks(columns).map(<[i32]>::to_vec).collect(), target.clamp(-10_000, 10_000))
}

fn validate(matrix: Vec<Vec<i32>>, _target: i32) -> bool {
    matrix.iter().all(|row| row.is_sorted())
        && matrix.windows(2).all(|rows| rows[0].last() < rows[1].first())
}
