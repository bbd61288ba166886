/**
 * @param {number[]} items
 * @param {number} most
 * @return {number}
 */
function longestWithFewKinds(items, most) {
  const counts = new Map();
  let left = 0;
  let longest = 0;
  for (const [right, item] of items.entries()) {
    counts.set(item, (counts.get(item) ?? 0) + 1);
    // Shrink only until the rule holds, so left never goes back.
    while (counts.size > most) {
      counts.set(items[left], counts.get(items[left]) - 1);
      if (counts.get(items[left]) === 0) counts.delete(items[left]);
      left++;
    }
    longest = Math.max(longest, right - left + 1);
  }
  return longest;
}
