/**
 * @param {number[]} items
 * @return {number[][]}
 */
function selections(items) {
  items.sort((a, b) => a - b);
  const found = [];
  const path = [];

  function search(start) {
    found.push([...path]);
    for (let i = start; i < items.length; i++) {
      if (i > start && items[i] === items[i - 1]) continue;
      path.push(items[i]);
      // Only ever forwards, so each selection is met in one order.
      search(i + 1);
      path.pop();
    }
  }

  search(0);
  return found;
}
