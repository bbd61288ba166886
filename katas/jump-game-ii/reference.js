/**
 * @param {number[]} nums
 * @return {number}
 */
function jump(nums) {
  let jumps = 0;
  let levelEnd = 0;
  let farthest = 0;
  for (let i = 0; i < nums.length - 1; i++) {
    farthest = Math.max(farthest, i + nums[i]);
    // This level is used up, so going on costs one more jump.
    if (i === levelEnd) {
      jumps++;
      levelEnd = farthest;
    }
  }
  return jumps;
}
