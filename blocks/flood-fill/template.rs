type Cell = (usize, usize);

fn flood(can_enter: &[Vec<bool>], starts: &[Cell]) -> Vec<Vec<bool>> {
    let (rows, columns) = (can_enter.len(), can_enter[0].len());
    let mut reached = vec![vec![false; columns]; rows];
    for &(r, c) in starts {
        reached[r][c] = true;
    }
    let mut stack = starts.to_vec();
    while let Some((r, c)) = stack.pop() {
        // One less than 0 wraps to a huge index, which is out of bounds.
        let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
        for (y, x) in [(r + 1, c), (up, c), (r, c + 1), (r, left)] {
            if y < rows && x < columns && can_enter[y][x] && !reached[y][x] {
                // Marked now, so that no other neighbour pushes it.
                reached[y][x] = true;
                stack.push((y, x));
            }
        }
    }
    reached
}
