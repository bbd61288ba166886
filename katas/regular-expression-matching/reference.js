/**
 * @param {string} s
 * @param {string} p
 * @return {boolean}
 */
function isMatch(s, p) {
  const m = s.length;
  const n = p.length;
  // fits[i][j] says whether p from j on matches s from i on.
  const fits = Array.from({ length: m + 1 }, () => Array(n + 1).fill(false));
  fits[m][n] = true;
  for (let i = m; i >= 0; i--) {
    for (let j = n - 1; j >= 0; j--) {
      const first = i < m && (p[j] === s[i] || p[j] === ".");
      if (p[j + 1] === "*") {
        // Drop the starred unit, or eat a letter and keep it.
        fits[i][j] = fits[i][j + 2] || (first && fits[i + 1][j]);
      } else {
        fits[i][j] = first && fits[i + 1][j + 1];
      }
    }
  }
  return fits[0][0];
}
