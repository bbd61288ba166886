/**
 * @param {number} n
 * @return {boolean}
 */
function winnerSquareGame(n) {
  const wins = new Array(n + 1).fill(false);
  for (let heap = 1; heap <= n; heap++) {
    for (let root = 1; root * root <= heap; root++) {
      // A heap wins if some move leaves one that loses.
      if (!wins[heap - root * root]) {
        wins[heap] = true;
        break;
      }
    }
  }
  return wins[n];
}
