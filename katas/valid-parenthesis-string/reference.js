/**
 * @param {string} s
 * @return {boolean}
 */
function checkValidString(s) {
  // Any number of brackets from fewest to most can be open.
  let fewest = 0;
  let most = 0;
  for (const symbol of s) {
    fewest += symbol === "(" ? 1 : -1;
    most += symbol === ")" ? -1 : 1;
    if (most < 0) return false;
    // A star cannot close a bracket that comes later.
    fewest = Math.max(fewest, 0);
  }
  return fewest === 0;
}
