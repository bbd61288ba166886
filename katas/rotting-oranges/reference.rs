/// One less than 0 wraps to a huge index, which fails the bounds check.
fn around(r: usize, c: usize) -> [(usize, usize); 4] {
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [(r + 1, c), (up, c), (r, c + 1), (r, left)]
}

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut layer: Vec<_> = (0..rows)
            .flat_map(|r| (0..columns).map(move |c| (r, c)))
            .filter(|&(r, c)| grid[r][c] == 2)
            .collect();
        let mut fresh = grid.iter().flatten().filter(|&&it| it == 1).count();
        let mut minutes = 0;
        while fresh > 0 && !layer.is_empty() {
            // What turns now waits a round to spread, so a round is a minute.
            let mut following = Vec::new();
            for (r, c) in layer {
                for (y, x) in around(r, c) {
                    if y < rows && x < columns && grid[y][x] == 1 {
                        grid[y][x] = 2;
                        following.push((y, x));
                    }
                }
            }
            layer = following;
            fresh -= layer.len();
            minutes += 1;
        }
        if fresh > 0 { -1 } else { minutes }
    }
}
