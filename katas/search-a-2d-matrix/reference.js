/**
 * @param {number[][]} matrix
 * @param {number} target
 * @return {boolean}
 */
function searchMatrix(matrix, target) {
  const columns = matrix[0].length;
  // Row after row, the cells are one sorted list.
  const cell = (i) => matrix[Math.floor(i / columns)][i % columns];
  let low = 0;
  let high = matrix.length * columns - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (cell(middle) < target) low = middle + 1;
    else high = middle;
  }
  return cell(low) === target;
}
