/**
 * @param {number} m
 * @param {number} n
 * @return {number}
 */
function uniquePaths(m, n) {
  const routes = new Array(n).fill(1);
  for (let row = 1; row < m; row++) {
    for (let column = 1; column < n; column++) {
      // The old entry is the cell above; add the one on the left.
      routes[column] += routes[column - 1];
    }
  }
  return routes[n - 1];
}
