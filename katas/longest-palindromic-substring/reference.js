/**
 * @param {string} s
 * @return {string}
 */
function longestPalindrome(s) {
  let longest = "";
  for (let centre = 0; centre < s.length; centre++) {
    // Grow from the gap before this letter, then from the letter.
    for (const width of [0, 1]) {
      let start = centre;
      let end = centre + width;
      while (start > 0 && end < s.length && s[start - 1] === s[end]) {
        start--;
        end++;
      }
      if (end - start > longest.length) longest = s.slice(start, end);
    }
  }
  return longest;
}
