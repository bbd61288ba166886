/**
 * @param {number} n
 * @return {boolean}
 */
function isHappy(n) {
  const seen = new Set();
  // 1 leads to itself, so every start ends in a repeat.
  while (!seen.has(n)) {
    seen.add(n);
    let total = 0;
    for (; n > 0; n = Math.floor(n / 10)) total += (n % 10) ** 2;
    n = total;
  }
  return n === 1;
}
