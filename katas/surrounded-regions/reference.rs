impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        let mut stack: Vec<_> =
            (0..rows).flat_map(|r| [(r, 0), (r, columns - 1)]).collect();
        stack.extend((0..columns).flat_map(|c| [(0, c), (rows - 1, c)]));
        while let Some((r, c)) = stack.pop() {
            if r < rows && c < columns && board[r][c] == 'O' {
                board[r][c] = 'S';
                stack.extend([
                    (r + 1, c),
                    (r.wrapping_sub(1), c),
                    (r, c + 1),
                    (r, c.wrapping_sub(1)),
                ]);
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == 'S' { 'O' } else { 'X' };
        }
    }
}
