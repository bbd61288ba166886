/**
 * @param {number} n
 * @return {boolean}
 */
function divisorGame(n) {
  // Even hands over odd by taking 1; odd can only hand back even.
  return n % 2 === 0;
}
