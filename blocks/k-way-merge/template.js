/**
 * @param {number[][]} rows
 * @return {Generator<number>}
 */
function* merged(rows) {
  const fronts = new PriorityQueue((a, b) => a[0] - b[0]);
  for (const [r, row] of rows.entries()) {
    if (row.length > 0) fronts.enqueue([row[0], r, 0]);
  }
  while (!fronts.isEmpty()) {
    const [value, r, c] = fronts.dequeue();
    yield value;
    // Only this row has a new front; the others stand as they were.
    if (c + 1 < rows[r].length) fronts.enqueue([rows[r][c + 1], r, c + 1]);
  }
}
