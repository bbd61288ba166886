const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * @param {number[][]} heights
 * @return {number[][]}
 */
function pacificAtlantic(heights) {
  const cells = heights.flatMap((row, r) => row.map((_, c) => [r, c]));
  const climb = (shoreRow, shoreColumn) => {
    const onShore = ([r, c]) => r === shoreRow || c === shoreColumn;
    const stack = cells.filter(onShore);
    const reached = heights.map((row) => row.map(() => false));
    for (const [r, c] of stack) reached[r][c] = true;
    while (stack.length > 0) {
      const [r, c] = stack.pop();
      for (const [dr, dc] of STEPS) {
        const [y, x] = [r + dr, c + dc];
        // A cell that is no lower can drain through this one.
        // Off the grid is undefined, which fails the comparison.
        if (heights[y]?.[x] >= heights[r][c] && !reached[y][x]) {
          reached[y][x] = true;
          stack.push([y, x]);
        }
      }
    }
    return reached;
  };
  const pacific = climb(0, 0);
  const atlantic = climb(heights.length - 1, heights[0].length - 1);
  return cells.filter(([r, c]) => pacific[r][c] && atlantic[r][c]);
}
