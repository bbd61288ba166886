fn traces(board: &mut [Vec<char>], r: usize, c: usize, rest: &[u8]) -> bool {
    let [letter, rest @ ..] = rest else { return true };
    if board.get(r).and_then(|row| row.get(c)) != Some(&(*letter as char)) {
        return false;
    }
    board[r][c] = '#';
    let found = [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))]
        .into_iter()
        .any(|(r, c)| traces(board, r, c, rest));
    board[r][c] = *letter as char;
    found
}

fn find_words(mut board: Vec<Vec<char>>, mut words: Vec<String>) -> Vec<String> {
    let (rows, columns) = (board.len(), board[0].len());
    words.retain(|word| {
        (0..rows * columns)
            .any(|at| traces(&mut board, at / columns, at % columns, word.as_bytes()))
    });
    words
}
