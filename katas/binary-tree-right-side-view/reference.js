/**
 * @param {TreeNode | null} root
 * @return {number[]}
 */
function rightSideView(root) {
  const view = [];
  let level = root ? [root] : [];
  while (level.length > 0) {
    // A level runs from left to right, so its last hides the rest.
    view.push(level.at(-1).val);
    const below = [];
    for (const node of level) {
      if (node.left) below.push(node.left);
      if (node.right) below.push(node.right);
    }
    level = below;
  }
  return view;
}
