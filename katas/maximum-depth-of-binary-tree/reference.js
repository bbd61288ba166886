/**
 * @param {TreeNode | null} root
 * @return {number}
 */
function maxDepth(root) {
  if (!root) return 0;
  // The longest way down is this node, then its deeper subtree's.
  return 1 + Math.max(maxDepth(root.left), maxDepth(root.right));
}
