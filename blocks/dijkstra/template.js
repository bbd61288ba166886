/**
 * @param {number} start
 * @param {[number, number][][]} edges
 * @return {Map<number, number>}
 */
function cheapest(start, edges) {
  const settled = new Map();
  const offers = new PriorityQueue((a, b) => a.cost - b.cost);
  offers.enqueue({ cost: 0, node: start });
  while (!offers.isEmpty()) {
    const { cost, node } = offers.dequeue();
    if (settled.has(node)) continue;
    // Every other offer is at least as dear, so this cost is final.
    settled.set(node, cost);
    for (const [other, price] of edges[node]) {
      offers.enqueue({ cost: cost + price, node: other });
    }
  }
  return settled;
}
