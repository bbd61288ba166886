/**
 * @param {number[]} moves
 * @param {number} n
 * @return {boolean}
 */
function firstPlayerWins(moves, n) {
  const reach = moves.reduce((bits, take) => bits | (1 << (take - 1)), 0);
  const mask = (1 << Math.max(...moves)) - 1;
  // Bit k is set if the heap k + 1 below this one loses.
  let window = 0;
  const firstSeen = new Map();
  const wins = [];
  for (let heap = 0; heap <= n; heap++) {
    if (firstSeen.has(window)) {
      // The same window means the same results from here on.
      const start = firstSeen.get(window);
      return wins[start + ((n - start) % (heap - start))];
    }
    firstSeen.set(window, heap);
    wins.push((window & reach) !== 0);
    window = ((window << 1) | (wins[heap] ? 0 : 1)) & mask;
  }
  return wins[n];
}
