/**
 * @param {number[][]} matrix
 * @return {void}
 */
function rotate(matrix) {
  // Two reflections make a turn: top to bottom, then the diagonal.
  matrix.reverse();
  for (let r = 0; r < matrix.length; r++) {
    for (let c = 0; c < r; c++) {
      [matrix[r][c], matrix[c][r]] = [matrix[c][r], matrix[r][c]];
    }
  }
}
