/**
 * @param {string[]} texts
 * @return {string}
 */
function encode(texts) {
  return texts.map((text) => `${text.length}:${text}`).join("");
}

/**
 * @param {string} data
 * @return {string[]}
 */
function decode(data) {
  const texts = [];
  let at = 0;
  while (at < data.length) {
    const colon = data.indexOf(":", at);
    // The text is jumped over, so it may hold colons and digits.
    at = colon + 1 + Number(data.slice(at, colon));
    texts.push(data.slice(colon + 1, at));
  }
  return texts;
}
