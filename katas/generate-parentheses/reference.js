/**
 * @param {number} n
 * @return {string[]}
 */
function generateParenthesis(n) {
  const found = [];
  const path = [];

  function search(opened, closed) {
    if (closed === n) {
      found.push(path.join(""));
      return;
    }
    if (opened < n) {
      path.push("(");
      search(opened + 1, closed);
      path.pop();
    }
    // Close only what is open, and no branch is a dead end.
    if (closed < opened) {
      path.push(")");
      search(opened, closed + 1);
      path.pop();
    }
  }

  search(0, 0);
  return found;
}
