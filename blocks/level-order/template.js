/**
 * @param {TreeNode | null} root
 * @return {Generator<number[]>}
 */
function* levels(root) {
  let level = root ? [root] : [];
  while (level.length > 0) {
    yield level.map((node) => node.val);
    // One level's children, taken in order, are the next level.
    level = level.flatMap((node) => [node.left, node.right]).filter(Boolean);
  }
}
