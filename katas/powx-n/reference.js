/**
 * @param {number} x
 * @param {number} n
 * @return {number}
 */
function myPow(x, n) {
  let base = n < 0 ? 1 / x : x;
  let exponent = Math.abs(n);
  let result = 1;
  // Each round keeps result * base^exponent equal to the answer.
  while (exponent > 0) {
    if (exponent % 2 === 1) result *= base;
    base *= base;
    // Not >>, which takes 2^31 for a negative number.
    exponent = Math.floor(exponent / 2);
  }
  return result;
}
