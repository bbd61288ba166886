/// One less than 0 wraps to a huge index, which fails the bounds check.
fn around(r: usize, c: usize) -> [(usize, usize); 4] {
    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
    [(r + 1, c), (up, c), (r, c + 1), (r, left)]
}

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        let mut stack = Vec::new();
        stack.extend((0..rows).flat_map(|r| [(r, 0), (r, columns - 1)]));
        stack.extend((0..columns).flat_map(|c| [(0, c), (rows - 1, c)]));
        while let Some((r, c)) = stack.pop() {
            if r < rows && c < columns && board[r][c] == 'O' {
                // Reached from the border, so it is safe.
                board[r][c] = 'S';
                stack.extend(around(r, c));
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == 'S' { 'O' } else { 'X' };
        }
    }
}
