/**
 * @param {number[]} nums
 * @return {number[][]}
 */
function permute(nums) {
  const found = [];
  const path = [];
  const used = new Array(nums.length).fill(false);

  function search() {
    if (path.length === nums.length) {
      found.push([...path]);
      return;
    }
    // Always from 0: an earlier number may well come later.
    for (const [i, number] of nums.entries()) {
      if (used[i]) continue;
      used[i] = true;
      path.push(number);
      search();
      path.pop();
      used[i] = false;
    }
  }

  search();
  return found;
}
