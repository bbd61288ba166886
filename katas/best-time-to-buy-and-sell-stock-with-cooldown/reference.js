/**
 * @param {number[]} prices
 * @return {number}
 */
function maxProfit(prices) {
  let [holding, sold, free] = [-prices[0], 0, 0];
  for (const price of prices) {
    // Buy only from free, which a sale reaches a day late.
    [holding, sold, free] = [
      Math.max(holding, free - price),
      holding + price,
      Math.max(free, sold),
    ];
  }
  return Math.max(sold, free);
}
