/**
 * @param {string} a
 * @param {string} b
 */
function longestCommon(a, b) {
  const m = a.length;
  const n = b.length;
  // best[i][j] is for the first i letters of a and the first j of b.
  const best = Array.from({ length: m + 1 }, () => new Array(n + 1).fill(0));
  for (let i = 1; i <= m; i++) {
    for (let j = 1; j <= n; j++) {
      if (a[i - 1] === b[j - 1]) best[i][j] = best[i - 1][j - 1] + 1;
      else best[i][j] = Math.max(best[i - 1][j], best[i][j - 1]);
    }
  }
  return best[m][n];
}
