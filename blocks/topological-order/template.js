/**
 * @param {number} count
 * @param {number[][]} arrows
 * @return {number[] | null}
 */
function topological(count, arrows) {
  const after = Array.from({ length: count }, () => []);
  const missing = new Array(count).fill(0);
  for (const [first, second] of arrows) {
    after[first].push(second);
    missing[second]++;
  }
  const order = [...missing.keys()].filter((node) => missing[node] === 0);
  // The order doubles as the queue. A node on a cycle never joins it.
  for (const node of order) {
    for (const other of after[node]) {
      if (--missing[other] === 0) order.push(other);
    }
  }
  return order.length === count ? order : null;
}
