class Trie {
  /** @type {Map<string, Trie>} */
  children = new Map();
  word = "";
}

/**
 * @param {string[][]} board
 * @param {string[]} words
 * @return {string[]}
 */
function findWords(board, words) {
  const root = new Trie();
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new Trie());
      node = node.children.get(letter);
    }
    node.word = word;
  }
  const rows = board.length;
  const columns = board[0].length;
  const found = [];

  function explore(r, c, parent) {
    if (r < 0 || r >= rows || c < 0 || c >= columns) return;
    const letter = board[r][c];
    // One look-up tests this path against all the words.
    const node = parent.children.get(letter);
    if (!node) return;
    if (node.word) {
      found.push(node.word);
      node.word = "";
    }
    board[r][c] = "#";
    explore(r + 1, c, node);
    explore(r - 1, c, node);
    explore(r, c + 1, node);
    explore(r, c - 1, node);
    board[r][c] = letter;
    // Nothing is left to find here, so never come this way again.
    if (node.children.size === 0) parent.children.delete(letter);
  }

  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) explore(r, c, root);
  }
  return found;
}
