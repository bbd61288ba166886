/**
 * @param {number[]} preorder
 * @param {number[]} inorder
 * @return {TreeNode | null}
 */
function buildTree(preorder, inorder) {
  const place = new Map(inorder.map((value, index) => [value, index]));
  const roots = preorder.values();

  function build(low, high) {
    if (low === high) return null;
    const node = new TreeNode(roots.next().value);
    const middle = place.get(node.val);
    // Left first, since preorder hands out the roots in that order.
    node.left = build(low, middle);
    node.right = build(middle + 1, high);
    return node;
  }

  return build(0, inorder.length);
}
