/**
 * @param {TreeNode | null} root
 * @return {number}
 */
function diameterOfBinaryTree(root) {
  let longest = 0;

  function height(node) {
    if (!node) return 0;
    const left = height(node.left);
    const right = height(node.right);
    // A path that turns here uses both sides; one going up, only one.
    longest = Math.max(longest, left + right);
    return 1 + Math.max(left, right);
  }

  height(root);
  return longest;
}
