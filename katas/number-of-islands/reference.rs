impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut islands = 0;
        for row in 0..rows {
            for column in 0..columns {
                if grid[row][column] != '1' {
                    continue;
                }
                islands += 1;
                grid[row][column] = '0';
                let mut stack = vec![(row, column)];
                while let Some((r, c)) = stack.pop() {
                    // One less than 0 wraps to a huge index, which fails the
                    // bounds check.
                    for (r, c) in [
                        (r + 1, c),
                        (r.wrapping_sub(1), c),
                        (r, c + 1),
                        (r, c.wrapping_sub(1)),
                    ] {
                        if r < rows && c < columns && grid[r][c] == '1' {
                            grid[r][c] = '0';
                            stack.push((r, c));
                        }
                    }
                }
            }
        }
        islands
    }
}
