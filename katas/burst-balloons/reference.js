/**
 * @param {number[]} nums
 * @return {number}
 */
function maxCoins(nums) {
  const row = [1, ...nums, 1];
  const n = row.length;
  // best[left][right] is for the balloons strictly between the two.
  const best = Array.from({ length: n }, () => new Array(n).fill(0));
  for (let left = n - 1; left >= 0; left--) {
    for (let right = left + 2; right < n; right++) {
      // The last to burst has the two ends as its neighbours.
      const ends = row[left] * row[right];
      for (let last = left + 1; last < right; last++) {
        const sides = best[left][last] + best[last][right];
        const earned = sides + ends * row[last];
        best[left][right] = Math.max(best[left][right], earned);
      }
    }
  }
  return best[0][n - 1];
}
