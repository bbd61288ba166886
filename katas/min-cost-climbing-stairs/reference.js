/**
 * @param {number[]} cost
 * @return {number}
 */
function minCostClimbingStairs(cost) {
  let lower = 0;
  let upper = 0;
  for (const price of cost) {
    // Arrive from the cheaper of the two steps below.
    [lower, upper] = [upper, price + Math.min(lower, upper)];
  }
  return Math.min(lower, upper);
}
