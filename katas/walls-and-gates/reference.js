const EMPTY = 2 ** 31 - 1;
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * @param {number[][]} rooms
 * @return {void}
 */
function wallsAndGates(rooms) {
  const cells = rooms.flatMap((row, r) => row.map((_, c) => [r, c]));
  const queue = cells.filter(([r, c]) => rooms[r][c] === 0);
  // The loop also visits what is pushed, which spares a slow shift().
  for (const [r, c] of queue) {
    for (const [dr, dc] of STEPS) {
      const [y, x] = [r + dr, c + dc];
      if (rooms[y]?.[x] === EMPTY) {
        // Nearer cells leave the queue first, so this is final.
        rooms[y][x] = rooms[r][c] + 1;
        queue.push([y, x]);
      }
    }
  }
}
