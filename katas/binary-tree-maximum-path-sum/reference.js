/**
 * @param {TreeNode} root
 * @return {number}
 */
function maxPathSum(root) {
  let best = root.val;

  function gain(node) {
    if (!node) return 0;
    const left = gain(node.left);
    const right = gain(node.right);
    best = Math.max(best, left + node.val + right);
    // A path cannot fork, so the parent gets one arm, or none.
    return Math.max(0, node.val + Math.max(left, right));
  }

  gain(root);
  return best;
}
