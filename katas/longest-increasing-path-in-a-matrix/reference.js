const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * @param {number[][]} matrix
 * @return {number}
 */
function longestIncreasingPath(matrix) {
  const larger = ([r, c]) => {
    const around = STEPS.map(([dr, dc]) => [r + dr, c + dc]);
    // Off the grid is undefined, which is never larger.
    return around.filter(([y, x]) => matrix[y]?.[x] > matrix[r][c]);
  };
  const cells = matrix.flatMap((row, r) => row.map((_, c) => [r, c]));
  const smaller = matrix.map((row) => row.map(() => 0));
  for (const [y, x] of cells.flatMap(larger)) smaller[y][x]++;
  let layer = cells.filter(([r, c]) => smaller[r][c] === 0);
  let layers = 0;
  while (layer.length > 0) {
    const following = [];
    for (const [y, x] of layer.flatMap(larger)) {
      // A cell waits for the longest path that leads to it.
      if (--smaller[y][x] === 0) following.push([y, x]);
    }
    layer = following;
    layers++;
  }
  return layers;
}
