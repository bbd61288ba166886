/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number[]}
 */
function twoSum(nums, target) {
  const indexOf = new Map();
  for (const [index, number] of nums.entries()) {
    // Look up before storing, so no position pairs with itself.
    const earlier = indexOf.get(target - number);
    if (earlier !== undefined) return [earlier, index];
    indexOf.set(number, index);
  }
  throw new Error("a pair is promised");
}
