/**
 * @param {number[]} candidates
 * @param {number} target
 * @return {number[][]}
 */
function combinationSum(candidates, target) {
  const found = [];
  const path = [];

  function search(start, left) {
    if (left === 0) {
      found.push([...path]);
      return;
    }
    for (let i = start; i < candidates.length; i++) {
      if (candidates[i] > left) continue;
      path.push(candidates[i]);
      // From i: this number may come again, but no earlier one.
      search(i, left - candidates[i]);
      path.pop();
    }
  }

  search(0, target);
  return found;
}
