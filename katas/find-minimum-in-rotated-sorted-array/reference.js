/**
 * @param {number[]} nums
 * @return {number}
 */
function findMin(nums) {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    // Above the right end, so the drop is still to come.
    if (nums[middle] > nums[high]) low = middle + 1;
    else high = middle;
  }
  return nums[low];
}
