/**
 * @param {TreeNode | null} root
 * @return {string}
 */
function serialize(root) {
  const tokens = [];
  function write(node) {
    if (node === null) {
      tokens.push("#");
      return;
    }
    tokens.push(node.val);
    write(node.left);
    write(node.right);
  }
  write(root);
  return tokens.join(",");
}

/**
 * @param {string} data
 * @return {TreeNode | null}
 */
function deserialize(data) {
  const tokens = data.split(",").values();
  function read() {
    const token = tokens.next().value;
    if (token === "#") return null;
    const node = new TreeNode(Number(token));
    // Each call uses up just its own subtree's tokens.
    node.left = read();
    node.right = read();
    return node;
  }
  return read();
}
