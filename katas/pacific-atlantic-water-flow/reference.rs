/// Which cells can drain to the given row or column.
fn climb(
    heights: &[Vec<i32>],
    shore_row: usize,
    shore_column: usize,
) -> Vec<Vec<bool>> {
    let (rows, columns) = (heights.len(), heights[0].len());
    let mut reached = vec![vec![false; columns]; rows];
    let mut stack: Vec<_> = (0..columns).map(|c| (shore_row, c)).collect();
    stack.extend((0..rows).map(|r| (r, shore_column)));
    while let Some((r, c)) = stack.pop() {
        if !std::mem::replace(&mut reached[r][c], true) {
            for (y, x) in [
                (r + 1, c),
                (r.wrapping_sub(1), c),
                (r, c + 1),
                (r, c.wrapping_sub(1)),
            ] {
                if y < rows && x < columns && heights[y][x] >= heights[r][c] {
                    stack.push((y, x));
                }
            }
        }
    }
    reached
}

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let (pacific, atlantic) =
            (climb(&heights, 0, 0), climb(&heights, rows - 1, columns - 1));
        let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
        cells
            .filter(|&(r, c)| pacific[r][c] && atlantic[r][c])
            .map(|(r, c)| vec![r as i32, c as i32])
            .collect()
    }
}
