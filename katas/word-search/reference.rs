impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        fn trace(
            board: &mut [Vec<char>],
            r: usize,
            c: usize,
            rest: &[char],
        ) -> bool {
            if r >= board.len()
                || c >= board[0].len()
                || board[r][c] != rest[0]
            {
                return false;
            }
            if rest.len() == 1 {
                return true;
            }
            board[r][c] = '#';
            // Below zero an index wraps to a huge one, which the bounds check
            // rejects.
            let steps = [
                (r + 1, c),
                (r.wrapping_sub(1), c),
                (r, c + 1),
                (r, c.wrapping_sub(1)),
            ];
            let found = steps
                .into_iter()
                .any(|(r, c)| trace(board, r, c, &rest[1..]));
            board[r][c] = rest[0];
            found
        }
        let word: Vec<char> = word.chars().collect();
        (0..board.len()).any(|r| {
            (0..board[0].len()).any(|c| trace(&mut board, r, c, &word))
        })
    }
}
