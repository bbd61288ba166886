/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number}
 */
function search(nums, target) {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    // One half is sorted, and its ends say if it holds the target.
    const inLeftHalf =
      nums[low] <= nums[middle]
        ? nums[low] <= target && target <= nums[middle]
        : !(nums[middle] < target && target <= nums[high]);
    if (inLeftHalf) high = middle;
    else low = middle + 1;
  }
  return nums[low] === target ? low : -1;
}
