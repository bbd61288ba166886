impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        let mut layer: Vec<_> =
            cells.filter(|&(r, c)| grid[r][c] == 2).collect();
        let mut fresh =
            grid.iter().flatten().filter(|&&cell| cell == 1).count();
        let mut minutes = 0;
        while fresh > 0 && !layer.is_empty() {
            for (r, c) in std::mem::take(&mut layer) {
                for (y, x) in [
                    (r + 1, c),
                    (r.wrapping_sub(1), c),
                    (r, c + 1),
                    (r, c.wrapping_sub(1)),
                ] {
                    if y < rows && x < columns && grid[y][x] == 1 {
                        grid[y][x] = 2;
                        layer.push((y, x));
                    }
                }
            }
            fresh -= layer.len();
            minutes += 1;
        }
        if fresh > 0 { -1 } else { minutes }
    }
}
