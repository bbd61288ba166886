/**
 * @param {number[]} items
 * @param {number} target
 */
function countSubsets(items, target) {
  const ways = new Array(target + 1).fill(0);
  ways[0] = 1;
  for (const item of items) {
    // Going downwards uses each item at most once.
    for (let total = target; total >= item; total--) {
      ways[total] += ways[total - item];
    }
  }
  return ways[target];
}
