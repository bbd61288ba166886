/**
 * @param {number[]} items
 * @return {number[]}
 */
function mergeSort(items) {
  if (items.length <= 1) return items;
  const half = Math.floor(items.length / 2);
  const left = mergeSort(items.slice(0, half));
  const right = mergeSort(items.slice(half));
  const merged = [];
  let i = 0;
  for (const item of right) {
    // Both halves are sorted, so i never has to go back.
    while (i < half && left[i] <= item) merged.push(left[i++]);
    merged.push(item);
  }
  return merged.concat(left.slice(i));
}
