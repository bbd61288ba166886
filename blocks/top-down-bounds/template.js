/**
 * @param {TreeNode | null} node
 * @param {number} low
 * @param {number} high
 * @return {boolean}
 */
function fits(node, low = -Infinity, high = Infinity) {
  if (!node) return true;
  if (node.val <= low || node.val >= high) return false;
  // Each step down tightens one bound, and hands on the other.
  return fits(node.left, low, node.val) && fits(node.right, node.val, high);
}
