fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut islands = 0;
    for start in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
        if grid[start.0][start.1] == '1' {
            islands += 1;
            let mut queue = vec![start];
            while !queue.is_empty() {
                let (r, c) = queue.remove(0);
                grid[r][c] = '0';
                for (r, c) in [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))] {
                    if r < rows && c < columns && grid[r][c] == '1' {
                        queue.push((r, c));
                    }
                }
            }
        }
    }
    islands
}
