/**
 * @param {number[]} piles
 * @return {boolean}
 */
function stoneGame(piles) {
  const n = piles.length;
  // In round i, lead[j] is the mover's lead on piles i to j.
  const lead = [...piles];
  for (let i = n - 1; i >= 0; i--) {
    for (let j = i + 1; j < n; j++) {
      // The opponent's lead on what is left counts against you.
      lead[j] = Math.max(piles[i] - lead[j], piles[j] - lead[j - 1]);
    }
  }
  return lead[n - 1] > 0;
}
