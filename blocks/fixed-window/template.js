/**
 * @param {number[]} numbers
 * @param {number} k
 * @return {number}
 */
function bestWindowSum(numbers, k) {
  let window = 0;
  for (let i = 0; i < k; i++) window += numbers[i];
  let best = window;
  for (let i = k; i < numbers.length; i++) {
    // One item enters and one leaves; the rest are shared.
    window += numbers[i] - numbers[i - k];
    best = Math.max(best, window);
  }
  return best;
}
