/// Mostly fresh oranges and few sources, so that the rot has far to go.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let size = size.min(10);
    let (rows, columns) = (rng.int(size.div_ceil(2), size), rng.int(size.div_ceil(2), size));
    let empty = rng.pick(&[0.05, 0.15, 0.25]);
    let mut grid: Vec<Vec<i32>> =
        (0..rows).map(|_| (0..columns).map(|_| i32::from(!rng.chance(empty))).collect()).collect();
    for _ in 0..rng.int(1, 3) {
        grid[rng.below(rows)][rng.below(columns)] = 2;
    }
    (grid,)
}
