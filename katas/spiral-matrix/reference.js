/**
 * @param {number[][]} matrix
 * @return {number[]}
 */
function spiralOrder(matrix) {
  const values = [];
  let [r, c, dr, dc] = [0, -1, 0, 1];
  let [run, nextRun] = [matrix[0].length, matrix.length - 1];
  while (run > 0) {
    for (let step = 0; step < run; step++) {
      r += dr;
      c += dc;
      values.push(matrix[r][c]);
    }
    // Turn right. The way back will be one shorter than this run.
    [dr, dc] = [dc, -dr];
    [run, nextRun] = [nextRun, run - 1];
  }
  return values;
}
