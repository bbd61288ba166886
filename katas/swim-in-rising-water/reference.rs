use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// One less than 0 wraps to a huge index, which fails the bounds check.
fn around(r: usize, c: usize) -> [(usize, usize); 4] {
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [(r + 1, c), (up, c), (r, c + 1), (r, left)]
}

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut seen = vec![vec![false; n]; n];
        seen[0][0] = true;
        let mut shore = BinaryHeap::from([Reverse((grid[0][0], 0, 0))]);
        loop {
            let Reverse((level, r, c)) = shore.pop().unwrap();
            if (r, c) == (n - 1, n - 1) {
                return level;
            }
            for (y, x) in around(r, c) {
                if y < n && x < n && !seen[y][x] {
                    // Levels only rise, so a cell's first offer is its best.
                    seen[y][x] = true;
                    shore.push(Reverse((level.max(grid[y][x]), y, x)));
                }
            }
        }
    }
}
