/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number}
 */
function findMaxAverage(nums, k) {
  let window = 0;
  for (let i = 0; i < k; i++) window += nums[i];
  let best = window;
  for (let i = k; i < nums.length; i++) {
    // One item enters and one leaves; the rest are shared.
    window += nums[i] - nums[i - k];
    best = Math.max(best, window);
  }
  return best / k;
}
