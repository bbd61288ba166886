/**
 * @param {number[]} nums
 * @return {number[][]}
 */
function subsets(nums) {
  const found = [];
  const path = [];

  function search(start) {
    found.push([...path]);
    for (let i = start; i < nums.length; i++) {
      path.push(nums[i]);
      // Only later numbers may follow, so no subset comes twice.
      search(i + 1);
      path.pop();
    }
  }

  search(0);
  return found;
}
