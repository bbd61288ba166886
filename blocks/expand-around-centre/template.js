/**
 * @param {string} text
 * @return {Generator<[number, number]>}
 */
function* palindromes(text) {
  for (let centre = 0; centre < text.length; centre++) {
    // Odd lengths grow from a letter, even ones from a gap.
    for (const gap of [0, 1]) {
      let left = centre;
      let right = centre + gap;
      while (left >= 0 && right < text.length && text[left] === text[right]) {
        yield [left, right];
        left--;
        right++;
      }
    }
  }
}
