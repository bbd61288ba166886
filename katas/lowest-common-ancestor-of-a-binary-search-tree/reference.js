/**
 * @param {TreeNode} root
 * @param {TreeNode} p
 * @param {TreeNode} q
 * @return {TreeNode}
 */
function lowestCommonAncestor(root, p, q) {
  const low = Math.min(p.val, q.val);
  const high = Math.max(p.val, q.val);
  let node = root;
  // A value outside the range has both p and q on one side of it.
  while (node.val < low || node.val > high) {
    node = node.val > high ? node.left : node.right;
  }
  return node;
}
