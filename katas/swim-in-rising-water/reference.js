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
function swimInWater(grid) {
  const n = grid.length;
  const seen = grid.map((row) => row.map(() => false));
  seen[0][0] = true;
  const shore = new PriorityQueue((a, b) => a.level - b.level);
  shore.enqueue({ level: grid[0][0], r: 0, c: 0 });
  while (true) {
    const { level, r, c } = shore.dequeue();
    if (r === n - 1 && c === n - 1) return level;
    for (const [dr, dc] of STEPS) {
      const [y, x] = [r + dr, c + dc];
      if (0 <= y && y < n && 0 <= x && x < n && !seen[y][x]) {
        // Levels only rise, so a cell's first offer is its best.
        seen[y][x] = true;
        shore.enqueue({ level: Math.max(level, grid[y][x]), r: y, c: x });
      }
    }
  }
}
