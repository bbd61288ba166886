/**
 * @param {number[]} parent
 * @param {number} node
 * @return {number}
 */
function find(parent, node) {
  while (parent[node] !== node) {
    // Skipping to the grandparent halves the path for next time.
    parent[node] = parent[parent[node]];
    node = parent[node];
  }
  return node;
}

/**
 * Each node starts as its own parent. False if already together.
 * @param {number[]} parent
 * @param {number} a
 * @param {number} b
 * @return {boolean}
 */
function union(parent, a, b) {
  a = find(parent, a);
  b = find(parent, b);
  parent[a] = b;
  return a !== b;
}
