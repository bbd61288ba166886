/**
 * @param {number} n
 * @param {(left: number, k: number, right: number) => number} gain
 */
function bestOrder(n, gain) {
  const best = Array.from({ length: n }, () => new Array(n).fill(0));
  for (let left = n - 1; left >= 0; left--) {
    for (let right = left + 2; right < n; right++) {
      let most = -Infinity;
      for (let k = left + 1; k < right; k++) {
        // k goes last, so its two sides are independent.
        const sides = best[left][k] + best[k][right];
        most = Math.max(most, sides + gain(left, k, right));
      }
      best[left][right] = most;
    }
  }
  return best[0][n - 1];
}
