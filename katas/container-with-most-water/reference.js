/**
 * @param {number[]} height
 * @return {number}
 */
function maxArea(height) {
  let left = 0;
  let right = height.length - 1;
  let most = 0;
  while (left < right) {
    const area = (right - left) * Math.min(height[left], height[right]);
    most = Math.max(most, area);
    // The lower wall can do no better with a nearer partner.
    if (height[left] < height[right]) left++;
    else right--;
  }
  return most;
}
