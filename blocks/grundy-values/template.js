/**
 * @param {number[]} heaps
 * @param {number[]} moves
 */
function firstPlayerWins(heaps, moves) {
  const grundy = new Array(Math.max(...heaps) + 1).fill(0);
  for (let heap = 1; heap < grundy.length; heap++) {
    const legal = moves.filter((move) => move <= heap);
    const reached = new Set(legal.map((move) => grundy[heap - move]));
    // The mex: count up to the first value that no move reaches.
    while (reached.has(grundy[heap])) grundy[heap]++;
  }
  return heaps.reduce((total, heap) => total ^ grundy[heap], 0) !== 0;
}
