/**
 * @param {number[][]} edges
 * @return {number[]}
 */
function findRedundantConnection(edges) {
  const parent = Array.from({ length: edges.length + 1 }, (_, node) => node);
  const find = (node) => {
    while (parent[node] !== node) {
      parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  };
  for (const edge of edges) {
    const [a, b] = edge.map(find);
    // Already connected, so the rest of the cycle came earlier.
    if (a === b) return edge;
    parent[a] = b;
  }
  throw new Error("n edges on n nodes have a cycle");
}
