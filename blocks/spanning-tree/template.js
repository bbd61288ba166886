/**
 * @param {number} count
 * @param {(a: number, b: number) => number} cost
 * @return {number}
 */
function prim(count, cost) {
  const cheapest = Array.from({ length: count }, (_, node) => cost(0, node));
  const inTree = new Array(count).fill(false);
  inTree[0] = true;
  let total = 0;
  for (let round = 1; round < count; round++) {
    let nearest = -1;
    for (let node = 0; node < count; node++) {
      if (inTree[node]) continue;
      if (nearest < 0 || cheapest[node] < cheapest[nearest]) nearest = node;
    }
    inTree[nearest] = true;
    total += cheapest[nearest];
    // An entry is one edge to the tree, not a route from the start.
    for (let node = 0; node < count; node++) {
      cheapest[node] = Math.min(cheapest[node], cost(nearest, node));
    }
  }
  return total;
}
