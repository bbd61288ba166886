/**
 * @param {number[]} nums
 * @return {number[][]}
 */
function threeSum(nums) {
  nums.sort((a, b) => a - b);
  const triples = [];
  for (const [i, first] of nums.entries()) {
    if (i > 0 && first === nums[i - 1]) continue;
    let left = i + 1;
    let right = nums.length - 1;
    while (left < right) {
      // Sorted, so a miss rules out one end for good.
      const total = first + nums[left] + nums[right];
      if (total < 0) {
        left++;
      } else if (total > 0) {
        right--;
      } else {
        const second = nums[left];
        triples.push([first, second, nums[right]]);
        while (left < right && nums[left] === second) left++;
      }
    }
  }
  return triples;
}
