use std::collections::BTreeSet;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// Words read off random walks, some of which cross themselves or jump.
fn generate(rng: &mut Rng, size: usize) -> (Vec<Vec<char>>, Vec<String>) {
    let side = (size / 4 + 2).min(12);
    let least = if size > 100 { side } else { 1 };
    let (rows, columns) = (rng.int(least, side), rng.int(least, side));
    let alphabet =
        if size > 100 { LETTERS } else { rng.pick(&["abz", "abcd", "abcdefgh", LETTERS]) };
    let board: Vec<Vec<char>> =
        (0..rows).map(|_| rng.string(columns, alphabet).chars().collect()).collect();
    let mut words = BTreeSet::new();
    for _ in 0..size.min(30_000) {
        let (mut r, mut c) = (rng.below(rows), rng.below(columns));
        let mut word = String::new();
        let mut back = 4;
        for _ in 0..rng.int(1, 10) {
            word.push(board[r][c]);
            let mut way = rng.below(4);
            if way == back {
                way = rng.below(4);
            }
            back = way ^ 1;
            let (down, right) = [(1, 0), (rows - 1, 0), (0, 1), (0, columns - 1)][way];
            (r, c) = ((r + down) % rows, (c + right) % columns);
        }
        words.insert(word);
    }
    let mut words = Vec::from_iter(words);
    rng.shuffle(&mut words);
    (board, words)
}

fn shared_prefix(rng: &mut Rng, size: usize) -> (Vec<Vec<char>>, Vec<String>) {
    let mut board = vec![vec!['a'; 12]; 10];
    board.extend([LETTERS[1..13].chars().collect(), LETTERS[13..25].chars().collect()]);
    let mut words = BTreeSet::new();
    while words.len() < size {
        let shared = rng.int(6, 7);
        words.insert("a".repeat(shared) + &rng.string(10 - shared, &LETTERS[1..25]));
    }
    (board, Vec::from_iter(words))
}
