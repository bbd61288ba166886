/**
 * @param {number} n
 * @return {boolean}
 */
function win(n) {
  const wins = new Array(n + 1).fill(false);
  for (let heap = 1; heap <= n; heap++) {
    // One move that leaves a losing heap is enough.
    wins[heap] = [1, 3, 4].some((take) => take <= heap && !wins[heap - take]);
  }
  return wins[n];
}
