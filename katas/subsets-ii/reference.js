/**
 * @param {number[]} nums
 * @return {number[][]}
 */
function subsetsWithDup(nums) {
  nums.sort((a, b) => a - b);
  const found = [];
  const path = [];

  function search(start) {
    found.push([...path]);
    for (let i = start; i < nums.length; i++) {
      // The same value in the same place would repeat a branch.
      if (i > start && nums[i] === nums[i - 1]) continue;
      path.push(nums[i]);
      search(i + 1);
      path.pop();
    }
  }

  search(0);
  return found;
}
