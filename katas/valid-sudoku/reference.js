/**
 * @param {string[][]} board
 * @return {boolean}
 */
function isValidSudoku(board) {
  const rows = Array.from({ length: 9 }, () => new Set());
  const columns = Array.from({ length: 9 }, () => new Set());
  const boxes = Array.from({ length: 9 }, () => new Set());
  for (const [r, row] of board.entries()) {
    for (const [c, digit] of row.entries()) {
      if (digit === ".") continue;
      // Each band of three rows holds three boxes.
      const b = Math.floor(r / 3) * 3 + Math.floor(c / 3);
      for (const seen of [rows[r], columns[c], boxes[b]]) {
        if (seen.has(digit)) return false;
        seen.add(digit);
      }
    }
  }
  return true;
}
