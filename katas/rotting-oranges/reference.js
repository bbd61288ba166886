const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * @param {number[][]} grid
 * @return {number}
 */
function orangesRotting(grid) {
  const cells = grid.flatMap((row, r) => row.map((_, c) => [r, c]));
  let layer = cells.filter(([r, c]) => grid[r][c] === 2);
  let fresh = cells.filter(([r, c]) => grid[r][c] === 1).length;
  let minutes = 0;
  while (fresh > 0 && layer.length > 0) {
    // What turns now waits a round to spread, so a round is a minute.
    const following = [];
    for (const [r, c] of layer) {
      for (const [dr, dc] of STEPS) {
        const [y, x] = [r + dr, c + dc];
        if (grid[y]?.[x] === 1) {
          grid[y][x] = 2;
          following.push([y, x]);
        }
      }
    }
    layer = following;
    fresh -= layer.length;
    minutes++;
  }
  return fresh > 0 ? -1 : minutes;
}
