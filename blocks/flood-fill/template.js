const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * @param {boolean[][]} canEnter
 * @param {number[][]} starts
 * @return {boolean[][]}
 */
function flood(canEnter, starts) {
  const reached = canEnter.map((row) => row.map(() => false));
  for (const [r, c] of starts) reached[r][c] = true;
  const stack = [...starts];
  while (stack.length > 0) {
    const [r, c] = stack.pop();
    for (const [dr, dc] of STEPS) {
      const [y, x] = [r + dr, c + dc];
      if (canEnter[y]?.[x] && !reached[y][x]) {
        // Marked now, so that no other neighbour pushes it.
        reached[y][x] = true;
        stack.push([y, x]);
      }
    }
  }
  return reached;
}
