/**
 * @param {number[]} nums
 * @return {number}
 */
function rob(nums) {
  const row = (start, stop) => {
    let before = 0;
    let best = 0;
    for (let i = start; i < stop; i++) {
      [before, best] = [best, Math.max(best, before + nums[i])];
    }
    return best;
  };

  const n = nums.length;
  if (n === 1) return nums[0];
  // One end or the other is left out, which opens the ring.
  return Math.max(row(1, n), row(0, n - 1));
}
