/**
 * @param {number[][]} matrix
 * @return {void}
 */
function setZeroes(matrix) {
  const rows = matrix.length;
  const columns = matrix[0].length;
  const clearFirstRow = matrix[0].includes(0);
  for (let r = 1; r < rows; r++) {
    for (let c = 0; c < columns; c++) {
      // Both must become 0 anyway, so they can be the marks.
      if (matrix[r][c] === 0) matrix[r][0] = matrix[0][c] = 0;
    }
  }
  for (let r = 1; r < rows; r++) {
    // From the right, so that the row's mark is overwritten last.
    for (let c = columns - 1; c >= 0; c--) {
      if (matrix[r][0] === 0 || matrix[0][c] === 0) matrix[r][c] = 0;
    }
  }
  if (clearFirstRow) matrix[0].fill(0);
}
