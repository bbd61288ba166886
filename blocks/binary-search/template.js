/**
 * Asks about low to high - 1; returns high if all say no.
 * @param {number} low
 * @param {number} high
 * @param {(at: number) => boolean} isYes
 */
function firstYes(low, high, isYes) {
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (isYes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
