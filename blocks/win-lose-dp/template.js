/**
 * @param {number} n
 * @param {number[]} moves
 */
function firstPlayerWins(n, moves) {
  const wins = new Array(n + 1).fill(false);
  for (let heap = 1; heap <= n; heap++) {
    // One move that leaves a losing heap is enough.
    wins[heap] = moves.some((move) => move <= heap && !wins[heap - move]);
  }
  return wins[n];
}
