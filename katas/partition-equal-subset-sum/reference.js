/**
 * @param {number[]} nums
 * @return {boolean}
 */
function canPartition(nums) {
  const total = nums.reduce((sum, number) => sum + number, 0);
  if (total % 2 === 1) return false;
  const half = total / 2;
  const canMake = new Array(half + 1).fill(false);
  canMake[0] = true;
  for (const number of nums) {
    // Going downwards uses each item at most once.
    for (let amount = half; amount >= number; amount--) {
      if (canMake[amount - number]) canMake[amount] = true;
    }
  }
  return canMake[half];
}
