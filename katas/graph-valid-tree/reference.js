/**
 * @param {number} n
 * @param {number[][]} edges
 * @return {boolean}
 */
function validTree(n, edges) {
  if (edges.length !== n - 1) return false;
  const parent = Array.from({ length: n }, (_, node) => node);
  const find = (node) => {
    while (parent[node] !== node) {
      parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  };
  for (const edge of edges) {
    const [a, b] = edge.map(find);
    // With n - 1 edges, each one must join two separate pieces.
    if (a === b) return false;
    parent[a] = b;
  }
  return true;
}
