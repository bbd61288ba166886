/**
 * @param {TreeNode} root
 * @return {number}
 */
function bestPath(root) {
  let best = root.val;

  function arm(node) {
    if (!node) return 0;
    const left = arm(node.left);
    const right = arm(node.right);
    // Record both arms, but return one: a path cannot fork.
    best = Math.max(best, left + node.val + right);
    return Math.max(0, node.val + Math.max(left, right));
  }

  arm(root);
  return best;
}
