/**
 * @param {number[][]} grid
 * @return {number}
 */
function maxAreaOfIsland(grid) {
  const sink = (r, c) => {
    if (grid[r]?.[c] !== 1) return 0;
    // Sunk first, so that no neighbour counts this cell again.
    grid[r][c] = 0;
    let area = 1;
    area += sink(r + 1, c) + sink(r - 1, c);
    area += sink(r, c + 1) + sink(r, c - 1);
    return area;
  };
  let largest = 0;
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[0].length; c++) {
      largest = Math.max(largest, sink(r, c));
    }
  }
  return largest;
}
