/**
 * @param {number[]} coins
 * @param {number} amount
 * @return {number}
 */
function coinChange(coins, amount) {
  const impossible = amount + 1;
  const fewest = new Array(amount + 1).fill(impossible);
  fewest[0] = 0;
  for (const coin of coins) {
    // Going upwards lets a coin be used again.
    for (let total = coin; total <= amount; total++) {
      fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
    }
  }
  return fewest[amount] === impossible ? -1 : fewest[amount];
}
