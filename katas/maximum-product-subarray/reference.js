/**
 * @param {number[]} nums
 * @return {number}
 */
function maxProduct(nums) {
  let highest = 1;
  let lowest = 1;
  let best = nums[0];
  for (const number of nums) {
    // A negative number turns the lowest product into the highest.
    const fromHigh = highest * number;
    const fromLow = lowest * number;
    highest = Math.max(number, fromHigh, fromLow);
    lowest = Math.min(number, fromHigh, fromLow);
    best = Math.max(best, highest);
  }
  return best;
}
