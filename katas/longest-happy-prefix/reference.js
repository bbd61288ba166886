/**
 * @param {string} s
 * @return {string}
 */
function longestPrefix(s) {
  const border = new Array(s.length).fill(0);
  for (let i = 1; i < s.length; i++) {
    let length = border[i - 1];
    // The next shorter border is this border's own longest.
    while (length > 0 && s[i] !== s[length]) length = border[length - 1];
    if (s[i] === s[length]) length++;
    border[i] = length;
  }
  return s.slice(0, border.at(-1));
}
