/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number}
 */
function search(nums, target) {
  // All before low are too small; none from high on is.
  let low = 0;
  let high = nums.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] < target) low = middle + 1;
    else high = middle;
  }
  return nums[low] === target ? low : -1;
}
