/**
 * @param {number[]} candidates
 * @param {number} target
 * @return {number[][]}
 */
function combinationSum2(candidates, target) {
  candidates.sort((a, b) => a - b);
  const found = [];
  const path = [];

  function search(start, left) {
    if (left === 0) {
      found.push([...path]);
      return;
    }
    for (let i = start; i < candidates.length; i++) {
      if (candidates[i] > left) break;
      // The first copy has found all that this one could.
      if (i > start && candidates[i] === candidates[i - 1]) continue;
      path.push(candidates[i]);
      search(i + 1, left - candidates[i]);
      path.pop();
    }
  }

  search(0, target);
  return found;
}
