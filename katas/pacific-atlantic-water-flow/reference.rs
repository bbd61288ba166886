/// One less than 0 wraps to a huge index, which fails the bounds check.
fn around(r: usize, c: usize) -> [(usize, usize); 4] {
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [(r + 1, c), (up, c), (r, c + 1), (r, left)]
}

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let climb = |shore_row: usize, shore_column: usize| {
            let mut stack = Vec::new();
            stack.extend((0..columns).map(|c| (shore_row, c)));
            stack.extend((0..rows).map(|r| (r, shore_column)));
            let mut reached = vec![vec![false; columns]; rows];
            for &(r, c) in &stack {
                reached[r][c] = true;
            }
            while let Some((r, c)) = stack.pop() {
                for (y, x) in around(r, c) {
                    if y >= rows || x >= columns || reached[y][x] {
                        continue;
                    }
                    // A cell that is no lower can drain through this one.
                    if heights[y][x] >= heights[r][c] {
                        reached[y][x] = true;
                        stack.push((y, x));
                    }
                }
            }
            reached
        };
        let (pacific, atlantic) = (climb(0, 0), climb(rows - 1, columns - 1));
        (0..rows)
            .flat_map(|r| (0..columns).map(move |c| (r, c)))
            .filter(|&(r, c)| pacific[r][c] && atlantic[r][c])
            .map(|(r, c)| vec![r as i32, c as i32])
            .collect()
    }
}
