/**
 * @param {TreeNode | null} node
 * @param {number} empty
 * @param {(value: number, left: number, right: number) => number} combine
 * @return {number}
 */
function fold(node, empty, combine) {
  if (!node) return empty;
  // Trust the recursion for both children; only this node is left to do.
  const left = fold(node.left, empty, combine);
  const right = fold(node.right, empty, combine);
  return combine(node.val, left, right);
}
