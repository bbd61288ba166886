/**
 * @param {number[]} nums
 * @return {number}
 */
function rob(nums) {
  let before = 0;
  let best = 0;
  for (const coins of nums) {
    // Taking this house rules out the last, so build on before.
    [before, best] = [best, Math.max(best, before + coins)];
  }
  return best;
}
