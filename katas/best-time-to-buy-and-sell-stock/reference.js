/**
 * @param {number[]} prices
 * @return {number}
 */
function maxProfit(prices) {
  let cheapest = prices[0];
  let best = 0;
  for (const price of prices) {
    cheapest = Math.min(cheapest, price);
    // To sell today, the day to have bought is the cheapest yet.
    best = Math.max(best, price - cheapest);
  }
  return best;
}
