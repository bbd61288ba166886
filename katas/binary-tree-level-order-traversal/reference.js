/**
 * @param {TreeNode | null} root
 * @return {number[][]}
 */
function levelOrder(root) {
  const levels = [];
  const queue = root ? [root] : [];
  let head = 0;
  while (head < queue.length) {
    const level = [];
    // From head on, the queue holds one whole level, and nothing else.
    for (let size = queue.length - head; size > 0; size--) {
      const node = queue[head++];
      level.push(node.val);
      if (node.left) queue.push(node.left);
      if (node.right) queue.push(node.right);
    }
    levels.push(level);
  }
  return levels;
}
