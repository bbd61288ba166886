/**
 * @param {number} start
 * @param {number[][]} onward
 * @return {number[]}
 */
function eulerPath(start, onward) {
  const stack = [start];
  const path = [];
  while (stack.length > 0) {
    const targets = onward[stack.at(-1)];
    if (targets.length > 0) {
      stack.push(targets.pop());
    } else {
      // Stuck, so this node is the last of those not yet placed.
      path.push(stack.pop());
    }
  }
  return path.reverse();
}
