/**
 * @param {TreeNode | null} node
 * @return {Generator<number>}
 */
function* inOrder(node) {
  const stack = [];
  while (stack.length > 0 || node) {
    while (node) {
      stack.push(node);
      node = node.left;
    }
    // Its left side is done, so its turn has come.
    node = stack.pop();
    yield node.val;
    node = node.right;
  }
}
