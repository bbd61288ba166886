/**
 * @param {string} text
 * @return {number[]}
 */
function borders(text) {
  const border = new Array(text.length).fill(0);
  for (let i = 1; i < text.length; i++) {
    let length = border[i - 1];
    while (length > 0 && text[i] !== text[length]) {
      // The next shorter border is this border's own longest.
      length = border[length - 1];
    }
    if (text[i] === text[length]) length++;
    border[i] = length;
  }
  return border;
}
