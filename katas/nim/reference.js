/**
 * @param {number} n
 * @return {boolean}
 */
function canWinNim(n) {
  // From a multiple of 4, a move of k is answered with 4 - k.
  return n % 4 !== 0;
}
