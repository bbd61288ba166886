/**
 * @param {number} n
 * @return {number[]}
 */
function countBits(n) {
  const ones = new Array(n + 1).fill(0);
  for (let i = 1; i <= n; i++) {
    // i is i >> 1, already counted, with one more bit on the end.
    ones[i] = ones[i >> 1] + (i & 1);
  }
  return ones;
}
