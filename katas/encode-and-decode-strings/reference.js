/**
 * @param {string[]} strs
 * @return {string}
 */
function encode(strs) {
  return strs.map((text) => `${text.length}:${text}`).join("");
}

/**
 * @param {string} data
 * @return {string[]}
 */
function decode(data) {
  const strs = [];
  let at = 0;
  while (at < data.length) {
    const colon = data.indexOf(":", at);
    // The text is jumped over, so it may hold colons and digits.
    const end = colon + 1 + Number(data.slice(at, colon));
    strs.push(data.slice(colon + 1, end));
    at = end;
  }
  return strs;
}
