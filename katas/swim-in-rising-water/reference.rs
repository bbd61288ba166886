use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut seen = vec![vec![false; n]; n];
        seen[0][0] = true;
        let mut shore = BinaryHeap::from([Reverse((grid[0][0], 0, 0))]);
        loop {
            let Reverse((level, r, c)) =
                shore.pop().expect("the last cell is reached");
            if (r, c) == (n - 1, n - 1) {
                return level;
            }
            for (y, x) in [
                (r + 1, c),
                (r.wrapping_sub(1), c),
                (r, c + 1),
                (r, c.wrapping_sub(1)),
            ] {
                // Levels are popped in rising order, so a cell's first offer
                // is its best.
                if y < n && x < n && !std::mem::replace(&mut seen[y][x], true)
                {
                    shore.push(Reverse((level.max(grid[y][x]), y, x)));
                }
            }
        }
    }
}
