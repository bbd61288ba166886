/**
 * @param {TreeNode | null} root
 * @param {number} k
 * @return {number}
 */
function kthSmallest(root, k) {
  const stack = [];
  let node = root;
  while (true) {
    while (node) {
      stack.push(node);
      node = node.left;
    }
    // Its left side is done, so it is the smallest not yet counted.
    node = stack.pop();
    if (--k === 0) return node.val;
    node = node.right;
  }
}
