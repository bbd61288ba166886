/**
 * @param {TreeNode | null} root
 * @return {boolean}
 */
function isBalanced(root) {
  return height(root) !== -1;
}

/**
 * @param {TreeNode | null} node
 * @return {number}
 */
function height(node) {
  if (!node) return 0;
  const left = height(node.left);
  const right = height(node.right);
  // -1 if unbalanced anywhere, so one pass both measures and checks.
  if (left === -1 || right === -1 || Math.abs(left - right) > 1) return -1;
  return 1 + Math.max(left, right);
}
