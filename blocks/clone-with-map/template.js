/**
 * @param {_Node} node
 * @param {Map<_Node, _Node>} copies
 * @return {_Node}
 */
function clone(node, copies) {
  if (copies.has(node)) return copies.get(node);
  const copy = new _Node(node.val);
  // Recorded before any link is followed, so that a cycle finds it.
  copies.set(node, copy);
  copy.neighbors = node.neighbors.map((other) => clone(other, copies));
  return copy;
}
