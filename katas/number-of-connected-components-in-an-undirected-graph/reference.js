/**
 * @param {number} n
 * @param {number[][]} edges
 * @return {number}
 */
function countComponents(n, edges) {
  const parent = Array.from({ length: n }, (_, node) => node);
  const find = (node) => {
    while (parent[node] !== node) {
      parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  };
  let pieces = n;
  for (const edge of edges) {
    const [a, b] = edge.map(find);
    if (a !== b) {
      // A root brings its whole piece along.
      parent[a] = b;
      pieces--;
    }
  }
  return pieces;
}
