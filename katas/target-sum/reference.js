/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number}
 */
function findTargetSumWays(nums, target) {
  const total = nums.reduce((sum, number) => sum + number, 0);
  if (Math.abs(target) > total || (total + target) % 2 === 1) return 0;
  // plus - (total - plus) = target fixes the sum of the plus items.
  const plus = (total + target) / 2;
  const ways = new Array(plus + 1).fill(0);
  ways[0] = 1;
  for (const number of nums) {
    for (let amount = plus; amount >= number; amount--) {
      ways[amount] += ways[amount - number];
    }
  }
  return ways[plus];
}
