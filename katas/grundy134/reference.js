/**
 * @param {number} n
 * @return {number}
 */
function grundy(n) {
  const values = new Array(n + 1).fill(0);
  for (let heap = 1; heap <= n; heap++) {
    const takes = [1, 3, 4].filter((take) => take <= heap);
    const reached = takes.map((take) => values[heap - take]);
    // Count up to the first value that no move reaches.
    while (reached.includes(values[heap])) values[heap]++;
  }
  return values[n];
}
