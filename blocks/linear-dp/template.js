/** @param {number[]} values */
function bestWithoutNeighbours(values) {
  let before = 0;
  let best = 0;
  for (const value of values) {
    // Split by the last decision: each case is a shorter prefix.
    const leave = best;
    const take = before + value;
    [before, best] = [best, Math.max(leave, take)];
  }
  return best;
}
