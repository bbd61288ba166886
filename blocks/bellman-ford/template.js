/**
 * @param {number} count
 * @param {number[][]} edges
 * @param {number} start
 * @param {number} rounds
 * @return {number[]}
 */
function cheapest(count, edges, start, rounds) {
  const costs = new Array(count).fill(Infinity);
  costs[start] = 0;
  for (let round = 0; round < rounds; round++) {
    // Reading old costs lets a round add only one edge to a route.
    const before = [...costs];
    for (const [source, target, price] of edges) {
      costs[target] = Math.min(costs[target], before[source] + price);
    }
  }
  return costs;
}
