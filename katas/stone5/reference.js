/**
 * @param {number[]} stoneValue
 * @return {number}
 */
function stoneGameV(stoneValue) {
  const n = stoneValue.length;
  const prefix = [0];
  for (let i = 0; i < n; i++) prefix.push(prefix[i] + stoneValue[i]);
  // The best sum + score of any prefix (suffix) of stones i to j - 1.
  const keepLeft = prefix.map(() => new Array(n + 1).fill(0));
  const keepRight = prefix.map(() => new Array(n + 1).fill(0));
  let best = 0;
  for (let i = n - 1; i >= 0; i--) {
    let cut = i;
    for (let j = i + 1; j <= n; j++) {
      const total = prefix[j] - prefix[i];
      while (2 * (prefix[cut + 1] - prefix[i]) <= total) cut++;
      // Cuts up to here keep the left; later ones keep the right.
      const tie = 2 * (prefix[cut] - prefix[i]) === total;
      const rightFrom = tie ? cut : cut + 1;
      best = Math.max(keepLeft[i][cut], keepRight[rightFrom][j]);
      keepLeft[i][j] = Math.max(keepLeft[i][j - 1], total + best);
      keepRight[i][j] = Math.max(keepRight[i + 1][j], total + best);
    }
  }
  return best;
}
