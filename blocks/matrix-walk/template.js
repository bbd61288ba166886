/**
 * @param {number} rows
 * @param {number} columns
 * @return {Generator<[number, number]>}
 */
function* spiral(rows, columns) {
  let [r, c, dr, dc] = [0, -1, 0, 1];
  let [run, nextRun] = [columns, rows - 1];
  while (run > 0) {
    for (let step = 0; step < run; step++) {
      r += dr;
      c += dc;
      yield [r, c];
    }
    // Turn right. The way back will be one shorter than this run.
    [dr, dc] = [dc, -dr];
    [run, nextRun] = [nextRun, run - 1];
  }
}
