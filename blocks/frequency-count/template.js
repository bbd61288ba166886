/**
 * @param {number[]} first
 * @param {number[]} second
 * @return {boolean}
 */
function sameItems(first, second) {
  const surplus = new Map();
  for (const item of first) surplus.set(item, (surplus.get(item) ?? 0) + 1);
  for (const item of second) surplus.set(item, (surplus.get(item) ?? 0) - 1);
  // A count below 0 is an extra in second, so it fails too.
  return [...surplus.values()].every((count) => count === 0);
}
