/**
 * @param {number} n
 * @return {number}
 */
function numSquares(n) {
  // To begin with, every total is made of ones.
  const fewest = Array.from({ length: n + 1 }, (_, total) => total);
  for (let root = 2; root * root <= n; root++) {
    const square = root * root;
    // Going upwards lets a square be used again.
    for (let total = square; total <= n; total++) {
      fewest[total] = Math.min(fewest[total], fewest[total - square] + 1);
    }
  }
  return fewest[n];
}
