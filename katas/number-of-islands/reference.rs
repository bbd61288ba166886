/// One less than 0 wraps to a huge index, which fails the bounds check.
fn around(r: usize, c: usize) -> [(usize, usize); 4] {
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [(r + 1, c), (up, c), (r, c + 1), (r, left)]
}

fn sink(grid: &mut [Vec<char>], row: usize, column: usize) {
    let (rows, columns) = (grid.len(), grid[0].len());
    grid[row][column] = '0';
    let mut stack = vec![(row, column)];
    while let Some((r, c)) = stack.pop() {
        for (y, x) in around(r, c) {
            if y < rows && x < columns && grid[y][x] == '1' {
                grid[y][x] = '0';
                stack.push((y, x));
            }
        }
    }
}

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        for r in 0..grid.len() {
            for c in 0..grid[0].len() {
                // Counted islands are gone, so any land is a new one.
                if grid[r][c] == '1' {
                    islands += 1;
                    sink(&mut grid, r, c);
                }
            }
        }
        islands
    }
}
