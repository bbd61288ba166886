/**
 * @param {number} n
 * @return {string[][]}
 */
function solveNQueens(n) {
  const found = [];
  const queens = [];
  const columns = new Array(n).fill(false);
  const rising = new Array(2 * n).fill(false);
  const falling = new Array(2 * n).fill(false);
  const draw = (column) => "Q".padStart(column + 1, ".").padEnd(n, ".");

  function search(row) {
    if (row === n) {
      found.push(queens.map(draw));
      return;
    }
    for (let column = 0; column < n; column++) {
      // Along a diagonal, either the sum or the difference is fixed.
      const up = row + column;
      const down = n + row - column;
      if (columns[column] || rising[up] || falling[down]) continue;
      columns[column] = rising[up] = falling[down] = true;
      queens.push(column);
      search(row + 1);
      queens.pop();
      columns[column] = rising[up] = falling[down] = false;
    }
  }

  search(0);
  return found;
}
