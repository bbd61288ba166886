use std::collections::HashMap;

#[derive(Default)]
struct Trie {
    children: HashMap<char, Trie>,
    word: Option<String>,
}

fn explore(
    board: &mut [Vec<char>],
    r: usize,
    c: usize,
    parent: &mut Trie,
    found: &mut Vec<String>,
) {
    let Some(&letter) = board.get(r).and_then(|row| row.get(c)) else {
        return;
    };
    let Some(node) = parent.children.get_mut(&letter) else { return };
    found.extend(node.word.take());
    board[r][c] = '#';
    for (r, c) in [
        (r + 1, c),
        (r.wrapping_sub(1), c),
        (r, c + 1),
        (r, c.wrapping_sub(1)),
    ] {
        explore(board, r, c, node, found);
    }
    board[r][c] = letter;
    // Nothing is left to find below this node, so never walk to it again.
    if node.children.is_empty() {
        parent.children.remove(&letter);
    }
}

impl Solution {
    pub fn find_words(
        mut board: Vec<Vec<char>>,
        words: Vec<String>,
    ) -> Vec<String> {
        let mut root = Trie::default();
        for word in words {
            let node = word.chars().fold(&mut root, |node, letter| {
                node.children.entry(letter).or_default()
            });
            node.word = Some(word);
        }
        let mut found = Vec::new();
        for r in 0..board.len() {
            for c in 0..board[0].len() {
                explore(&mut board, r, c, &mut root, &mut found);
            }
        }
        found
    }
}
