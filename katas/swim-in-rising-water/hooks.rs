/// Shuffled heights, most often with low corners so that the route decides.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<i32>>,) {
    let n = (size + 1).min(50);
    let mut heights = rng.sample(n * n, 0, (n * n) as i32 - 1);
    if rng.chance(0.8) {
        for (corner, low) in [(0, 0), (n * n - 1, 1)] {
            let at = heights.iter().position(|&height| height == low).unwrap_or(corner);
            heights.swap(corner, at);
        }
    }
    let mut grid: Vec<Vec<i32>> = heights.chunks(n).map(<[i32]>::to_vec).collect();
    if rng.chance(0.5) {
        grid.reverse();
        grid.iter_mut().for_each(|row| row.reverse());
    }
    (grid,)
}

fn validate(grid: Vec<Vec<i32>>) -> bool {
    let mut heights = grid.concat();
    heights.sort_unstable();
    heights.into_iter().zip(0..).all(|(height, rank)| height == rank)
}
