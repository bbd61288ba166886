/**
 * @param {TreeNode | null} root
 * @param {TreeNode | null} subRoot
 * @return {boolean}
 */
function isSubtree(root, subRoot) {
  if (!root) return false;
  if (same(root, subRoot)) return true;
  // Only the search starts afresh lower down; a match never does.
  return isSubtree(root.left, subRoot) || isSubtree(root.right, subRoot);
}

/**
 * @param {TreeNode | null} a
 * @param {TreeNode | null} b
 * @return {boolean}
 */
function same(a, b) {
  if (!a || !b) return a === b;
  return a.val === b.val && same(a.left, b.left) && same(a.right, b.right);
}
