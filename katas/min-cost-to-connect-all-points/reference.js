/**
 * @param {number[][]} points
 * @return {number}
 */
function minCostConnectPoints(points) {
  const n = points.length;
  const cheapest = new Array(n).fill(Infinity);
  cheapest[0] = 0;
  const inTree = new Array(n).fill(false);
  let total = 0;
  for (let round = 0; round < n; round++) {
    // The cheapest wire out of the tree is always safe to take.
    let nearest = -1;
    for (let i = 0; i < n; i++) {
      if (inTree[i]) continue;
      if (nearest < 0 || cheapest[i] < cheapest[nearest]) nearest = i;
    }
    inTree[nearest] = true;
    total += cheapest[nearest];
    const [x, y] = points[nearest];
    points.forEach(([a, b], i) => {
      cheapest[i] = Math.min(cheapest[i], Math.abs(x - a) + Math.abs(y - b));
    });
  }
  return total;
}
