const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * @param {string[][]} grid
 * @return {number}
 */
function numIslands(grid) {
  const sink = (row, column) => {
    grid[row][column] = "0";
    const stack = [[row, column]];
    while (stack.length > 0) {
      const [r, c] = stack.pop();
      for (const [dr, dc] of STEPS) {
        const [y, x] = [r + dr, c + dc];
        if (grid[y]?.[x] === "1") {
          grid[y][x] = "0";
          stack.push([y, x]);
        }
      }
    }
  };
  let islands = 0;
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[0].length; c++) {
      // Counted islands are gone, so any land is a new one.
      if (grid[r][c] === "1") {
        islands++;
        sink(r, c);
      }
    }
  }
  return islands;
}
