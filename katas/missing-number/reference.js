/**
 * @param {number[]} nums
 * @return {number}
 */
function missingNumber(nums) {
  let unpaired = nums.length;
  for (const [i, number] of nums.entries()) {
    // Each value that is present cancels the equal index, or n.
    unpaired ^= i ^ number;
  }
  return unpaired;
}
