/**
 * @param {number[]} height
 * @return {number}
 */
function trap(height) {
  let left = 0;
  let right = height.length - 1;
  let level = 0;
  let water = 0;
  while (left < right) {
    const lower = Math.min(height[left], height[right]);
    // Both sides have a wall at least this high.
    level = Math.max(level, lower);
    water += level - lower;
    if (height[left] < height[right]) left++;
    else right--;
  }
  return water;
}
