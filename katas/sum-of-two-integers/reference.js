/**
 * @param {number} a
 * @param {number} b
 * @return {number}
 */
function getSum(a, b) {
  while (b !== 0) {
    // XOR adds without carrying; the carries are added next.
    const carry = (a & b) << 1;
    a ^= b;
    b = carry;
  }
  return a;
}
