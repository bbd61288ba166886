fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let (rows, columns) = (heights.len(), heights[0].len());
    let drains = |start: &Vec<i32>| {
        let mut seen = vec![vec![false; columns]; rows];
        let mut stack = vec![(start[0] as usize, start[1] as usize)];
        let (mut pacific, mut atlantic) = (false, false);
        while let Some((r, c)) = stack.pop() {
            pacific |= r == 0 || c == 0;
            atlantic |= r == rows - 1 || c == columns - 1;
            for (y, x) in [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))] {
                if y < rows && x < columns && !seen[y][x] && heights[y][x] <= heights[r][c] {
                    seen[y][x] = true;
                    stack.push((y, x));
                }
            }
        }
        pacific && atlantic
    };
    (0..rows as i32)
        .flat_map(|r| (0..columns as i32).map(move |c| vec![r, c]))
        .filter(drains)
        .collect()
}
