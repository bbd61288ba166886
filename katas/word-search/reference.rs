fn trace(
    board: &mut [Vec<char>],
    word: &[char],
    r: usize,
    c: usize,
    k: usize,
) -> bool {
    // A step below 0 wraps to a huge index, so it is caught here too.
    if r >= board.len() || c >= board[0].len() || board[r][c] != word[k] {
        return false;
    }
    if k == word.len() - 1 {
        return true;
    }
    // Closed for this trace only: another may need the cell.
    board[r][c] = '#';
    let found = trace(board, word, r + 1, c, k + 1)
        || trace(board, word, r.wrapping_sub(1), c, k + 1)
        || trace(board, word, r, c + 1, k + 1)
        || trace(board, word, r, c.wrapping_sub(1), k + 1);
    board[r][c] = word[k];
    found
}

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word: Vec<char> = word.chars().collect();
        (0..board.len()).any(|r| {
            (0..board[0].len()).any(|c| trace(&mut board, &word, r, c, 0))
        })
    }
}
