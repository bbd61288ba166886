/**
 * @param {number[]} piles
 * @return {number}
 */
function stoneGameII(piles) {
  const n = piles.length;
  // share[i][m] is what the mover gets from pile i on, with M = m.
  const share = Array.from({ length: n + 1 }, () => new Array(n + 1).fill(0));
  let suffix = 0;
  for (let i = n - 1; i >= 0; i--) {
    suffix += piles[i];
    for (let m = 1; m <= n; m++) {
      let least = suffix;
      for (let x = 1; x <= 2 * m && i + x <= n; x++) {
        least = Math.min(least, share[i + x][Math.max(m, x)]);
      }
      // You get all that the opponent does not.
      share[i][m] = suffix - least;
    }
  }
  return share[0][1];
}
