/**
 * @param {string} s
 * @return {boolean}
 */
function isValid(s) {
  const closerOf = { "(": ")", "[": "]", "{": "}" };
  // What opened last must close first, so its closer is on top.
  const expected = [];
  for (const bracket of s) {
    if (bracket in closerOf) expected.push(closerOf[bracket]);
    else if (expected.pop() !== bracket) return false;
  }
  return expected.length === 0;
}
