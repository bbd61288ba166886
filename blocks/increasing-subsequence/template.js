/** @param {number[]} items */
function longestRise(items) {
  // tails[k] is the smallest end of a rising chain of k + 1 items.
  const tails = [];
  for (const item of items) {
    let at = 0;
    let high = tails.length;
    while (at < high) {
      const middle = Math.floor((at + high) / 2);
      if (tails[middle] < item) at = middle + 1;
      else high = middle;
    }
    if (at === tails.length) tails.push(item);
    else tails[at] = item;
  }
  return tails.length;
}
