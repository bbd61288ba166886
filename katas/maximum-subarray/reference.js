/**
 * @param {number[]} nums
 * @return {number}
 */
function maxSubArray(nums) {
  let endingHere = 0;
  let best = nums[0];
  for (const number of nums) {
    // A negative sum so far can only hurt, so start afresh.
    endingHere = Math.max(number, endingHere + number);
    best = Math.max(best, endingHere);
  }
  return best;
}
