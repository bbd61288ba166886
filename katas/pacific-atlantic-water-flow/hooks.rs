fn walled_plain(_rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let mut heights = vec![vec![9; size]; size];
    for row in &mut heights[1..size - 1] {
        row[1..size - 1].fill(1);
    }
    (heights,)
}
