/** @param {boolean[][]} blocked */
function countRoutes(blocked) {
  const routes = new Array(blocked[0].length).fill(0);
  routes[0] = 1;
  for (const row of blocked) {
    for (const [column, wall] of row.entries()) {
      if (wall) {
        routes[column] = 0;
      } else if (column > 0) {
        // The old entry is the cell above; add the left one.
        routes[column] += routes[column - 1];
      }
    }
  }
  return routes.at(-1);
}
