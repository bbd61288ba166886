/**
 * @param {number[]} a
 * @param {number[]} b
 * @return {number}
 */
function findMedianSortedArrays(a, b) {
  if (a.length > b.length) [a, b] = [b, a];
  const total = a.length + b.length;
  const half = Math.ceil(total / 2);
  let low = 0;
  let high = a.length;
  while (low < high) {
    const i = Math.floor((low + high) / 2);
    // The cut skips a number below one that it takes: i is too small.
    if (a[i] < b[half - i - 1]) low = i + 1;
    else high = i;
  }
  const [i, j] = [low, half - low];
  const left = Math.max(a[i - 1] ?? -Infinity, b[j - 1] ?? -Infinity);
  const right = Math.min(a[i] ?? Infinity, b[j] ?? Infinity);
  return total % 2 === 1 ? left : (left + right) / 2;
}
