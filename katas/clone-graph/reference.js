/**
 * @param {_Node | null} node
 * @return {_Node | null}
 */
function cloneGraph(node) {
  const copies = new Map();
  const copyOf = (original) => {
    if (copies.has(original)) return copies.get(original);
    const copy = new _Node(original.val);
    // Recorded first, because the neighbours lead back here.
    copies.set(original, copy);
    copy.neighbors = original.neighbors.map(copyOf);
    return copy;
  };
  return node ? copyOf(node) : null;
}
