fn sink(grid: &mut [Vec<i32>], r: usize, c: usize) -> i32 {
    // One less than 0 wraps to a huge index, which fails this check.
    if r >= grid.len() || c >= grid[0].len() || grid[r][c] == 0 {
        return 0;
    }
    // Sunk first, so that no neighbour counts this cell again.
    grid[r][c] = 0;
    let mut area = 1;
    area += sink(grid, r + 1, c) + sink(grid, r.wrapping_sub(1), c);
    area += sink(grid, r, c + 1) + sink(grid, r, c.wrapping_sub(1));
    area
}

impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut largest = 0;
        for r in 0..grid.len() {
            for c in 0..grid[0].len() {
                largest = largest.max(sink(&mut grid, r, c));
            }
        }
        largest
    }
}
