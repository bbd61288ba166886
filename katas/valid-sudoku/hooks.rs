/// Part of a solved board, often with one clash in just one row, column or box.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<char>>,) {
    let digits = rng.sample(9, b'1', b'9');
    let (rows, columns) = (line_order(rng), line_order(rng));
    let filled = (size as f64 / 14.0).powi(2);
    let mut board = vec![vec!['.'; 9]; 9];
    for r in 0..9 {
        for c in 0..9 {
            if rng.chance(filled) {
                board[r][c] = digits[(rows[r] * 3 + rows[r] / 3 + columns[c]) % 9] as char;
            }
        }
    }
    if rng.chance(0.7) {
        let (r, c, digit) = (rng.below(9), rng.below(9), rng.pick(&digits) as char);
        let in_box = (r / 3 * 3 + (r + rng.int(1, 2)) % 3, c / 3 * 3 + (c + rng.int(1, 2)) % 3);
        let partners = [
            (r, (c + rng.int(1, 8)) % 9),
            ((r + rng.int(1, 8)) % 9, c),
            in_box,
            in_box,
            (rng.below(9), rng.below(9)),
        ];
        let (other_r, other_c) = rng.pick(&partners);
        board.iter_mut().flatten().filter(|cell| **cell == digit).for_each(|cell| *cell = '.');
        board[r][c] = digit;
        board[other_r][other_c] = digit;
    }
    (board,)
}

/// A shuffle of nine lines that keeps each band of three together.
fn line_order(rng: &mut Rng) -> Vec<usize> {
    let bands = rng.sample(3, 0usize, 2);
    bands.into_iter().flat_map(|band| rng.sample(3, 3 * band, 3 * band + 2)).collect()
}
