/**
 * @param {number[]} stones
 * @return {number}
 */
function stoneGameVII(stones) {
  const n = stones.length;
  // In round i, lead[j] is the mover's lead on stones i to j.
  const lead = new Array(n).fill(0);
  for (let i = n - 1; i >= 0; i--) {
    let total = stones[i];
    for (let j = i + 1; j < n; j++) {
      total += stones[j];
      // Score what remains, minus the opponent's lead on it.
      const dropLeft = total - stones[i] - lead[j];
      const dropRight = total - stones[j] - lead[j - 1];
      lead[j] = Math.max(dropLeft, dropRight);
    }
  }
  return lead[n - 1];
}
