/**
 * @param {TreeNode | null} root
 * @return {boolean}
 */
function isValidBST(root) {
  return fits(root, -Infinity, Infinity);
}

/**
 * @param {TreeNode | null} node
 * @param {number} low
 * @param {number} high
 * @return {boolean}
 */
function fits(node, low, high) {
  if (!node) return true;
  // low and high stand for all the ancestors, not just the parent.
  if (node.val <= low || node.val >= high) return false;
  return fits(node.left, low, node.val) && fits(node.right, node.val, high);
}
