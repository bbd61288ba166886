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
    // One less than 0 wraps to a huge index, which fails this check.
    if r >= board.len() || c >= board[0].len() {
        return;
    }
    let letter = board[r][c];
    // One look-up tests this path against all the words.
    let Some(node) = parent.children.get_mut(&letter) else { return };
    found.extend(node.word.take());
    board[r][c] = '#';
    explore(board, r + 1, c, node, found);
    explore(board, r.wrapping_sub(1), c, node, found);
    explore(board, r, c + 1, node, found);
    explore(board, r, c.wrapping_sub(1), node, found);
    board[r][c] = letter;
    // Nothing is left to find here, so never come this way again.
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
            let mut node = &mut root;
            for letter in word.chars() {
                node = node.children.entry(letter).or_default();
            }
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
