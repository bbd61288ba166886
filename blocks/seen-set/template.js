/**
 * @param {number[]} items
 * @return {number | null}
 */
function firstRepeat(items) {
  const seen = new Set();
  for (const item of items) {
    // Ask before adding, or every item would find itself.
    if (seen.has(item)) return item;
    seen.add(item);
  }
  return null;
}
