/**
 * @param {number[]} items
 * @return {number[][]}
 */
function arrangements(items) {
  const found = [];
  const path = [];
  const used = new Array(items.length).fill(false);

  function search() {
    if (path.length === items.length) {
      found.push([...path]);
      return;
    }
    // No start index: any item not yet placed may come next.
    for (const [i, item] of items.entries()) {
      if (used[i]) continue;
      used[i] = true;
      path.push(item);
      search();
      path.pop();
      used[i] = false;
    }
  }

  search();
  return found;
}
