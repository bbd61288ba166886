/**
 * @param {TreeNode} root
 * @return {number}
 */
function goodNodes(root) {
  return count(root, root.val);
}

/**
 * @param {TreeNode | null} node
 * @param {number} highest
 * @return {number}
 */
function count(node, highest) {
  if (!node) return 0;
  const good = node.val >= highest ? 1 : 0;
  // Only the largest ancestor matters, so only it is passed down.
  highest = Math.max(highest, node.val);
  return good + count(node.left, highest) + count(node.right, highest);
}
