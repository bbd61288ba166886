/**
 * @param {string[][]} board
 * @param {string} word
 * @return {boolean}
 */
function exist(board, word) {
  const rows = board.length;
  const columns = board[0].length;

  function trace(r, c, k) {
    if (r < 0 || r >= rows || c < 0 || c >= columns) return false;
    if (board[r][c] !== word[k]) return false;
    if (k === word.length - 1) return true;
    // Closed for this trace only: another may need the cell.
    board[r][c] = "#";
    const found =
      trace(r + 1, c, k + 1) ||
      trace(r - 1, c, k + 1) ||
      trace(r, c + 1, k + 1) ||
      trace(r, c - 1, k + 1);
    board[r][c] = word[k];
    return found;
  }

  return board.some((row, r) => row.some((_, c) => trace(r, c, 0)));
}
