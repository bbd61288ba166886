/**
 * @param {number[]} items
 * @param {number} target
 */
function fewestItems(items, target) {
  const unreachable = target + 1;
  const fewest = new Array(target + 1).fill(unreachable);
  fewest[0] = 0;
  for (const item of items) {
    // Going upwards lets an item be used again.
    for (let amount = item; amount <= target; amount++) {
      fewest[amount] = Math.min(fewest[amount], fewest[amount - item] + 1);
    }
  }
  return fewest[target] === unreachable ? -1 : fewest[target];
}
