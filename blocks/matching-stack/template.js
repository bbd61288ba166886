/**
 * @param {string} text
 * @param {Record<string, string>} closerOf
 * @return {boolean}
 */
function wellNested(text, closerOf) {
  // What opened last must close first, so its closer is on top.
  const expected = [];
  for (const symbol of text) {
    if (symbol in closerOf) expected.push(closerOf[symbol]);
    else if (expected.pop() !== symbol) return false;
  }
  return expected.length === 0;
}
