/// The word of a walk on the board. Some walks cheat, by reusing a cell or wrapping round.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<char>>, String) {
    let side = (size / 3 + 2).min(6);
    let (rows, columns) = (rng.int(side / 2, side), rng.int(side / 2, side));
    let alphabet = rng.pick(&["ab", "ab", "aAb", "abcZ", "abcdefgh"]);
    let board: Vec<Vec<char>> =
        (0..rows).map(|_| rng.string(columns, alphabet).chars().collect()).collect();
    let (reuses, wraps) = (rng.chance(0.2), rng.chance(0.15));
    let mut path = vec![(rng.below(rows), rng.below(columns))];
    for _ in 0..200 {
        let (r, c) = path[path.len() - 1];
        let (down, right) = rng.pick(&[(1, 0), (rows - 1, 0), (0, 1), (0, columns - 1)]);
        let next = ((r + down) % rows, (c + right) % columns);
        let adjacent = r.abs_diff(next.0) + c.abs_diff(next.1) == 1;
        if path.len() < size.min(15) && (adjacent || wraps) && (reuses || !path.contains(&next)) {
            path.push(next);
        }
    }
    let mut word: String = path.iter().map(|&(r, c)| board[r][c]).collect();
    if rng.chance(0.2) {
        word.pop();
        word += &rng.string(1, alphabet);
    }
    (board, word)
}

fn dead_ends(_: &mut Rng, _: usize) -> (Vec<Vec<char>>, String) {
    let mut board = vec![vec!['a'; 6]; 6];
    (board[5][5], board[5][4], board[4][5]) = ('b', 'c', 'c');
    (board, "a".repeat(10) + "b")
}
