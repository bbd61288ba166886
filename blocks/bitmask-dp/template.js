/** @param {number[][]} cost */
function cheapestAssignment(cost) {
  const n = cost.length;
  const memo = new Array(1 << n);

  const best = (used, row) => {
    if (row === n) return 0;
    // The row follows from the set, so it adds no states.
    if (memo[used] !== undefined) return memo[used];
    let least = Infinity;
    for (let i = 0; i < n; i++) {
      if ((used >> i) & 1) continue;
      least = Math.min(least, cost[row][i] + best(used | (1 << i), row + 1));
    }
    memo[used] = least;
    return least;
  };

  return best(0, 0);
}
