fn swim(grid: &mut [Vec<i32>], r: usize, c: usize, level: i32, best: &mut i32) {
    let n = grid.len();
    if r >= n || c >= n || level.max(grid[r][c]) >= *best {
        return;
    }
    let height = std::mem::replace(&mut grid[r][c], i32::MAX);
    if (r, c) == (n - 1, n - 1) {
        *best = level.max(height);
    }
    for (y, x) in [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))] {
        swim(grid, y, x, level.max(height), best);
    }
    grid[r][c] = height;
}

fn swim_in_water(mut grid: Vec<Vec<i32>>) -> i32 {
    let mut best = i32::MAX;
    swim(&mut grid, 0, 0, 0, &mut best);
    best
}
