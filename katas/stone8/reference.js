/**
 * @param {number[]} stones
 * @return {number}
 */
function stoneGameVIII(stones) {
  let prefix = stones.reduce((sum, stone) => sum + stone, 0);
  let lead = prefix;
  for (let i = stones.length - 1; i >= 2; i--) {
    prefix -= stones[i];
    // Stop before stone i, or keep the best move that goes further.
    lead = Math.max(lead, prefix - lead);
  }
  return lead;
}
