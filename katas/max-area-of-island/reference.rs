fn sink(grid: &mut [Vec<i32>], r: usize, c: usize) -> i32 {
    if grid.get(r).and_then(|row| row.get(c)) != Some(&1) {
        return 0;
    }
    grid[r][c] = 0;
    let around = [
        (r + 1, c),
        (r.wrapping_sub(1), c),
        (r, c + 1),
        (r, c.wrapping_sub(1)),
    ];
    1 + around.into_iter().map(|(r, c)| sink(grid, r, c)).sum::<i32>()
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
