/**
 * @param {number[]} nums
 * @return {boolean}
 */
function canJump(nums) {
  let reach = 0;
  for (const [i, jump] of nums.entries()) {
    // Every earlier jump is counted in reach, so nothing gets here.
    if (i > reach) return false;
    reach = Math.max(reach, i + jump);
  }
  return true;
}
