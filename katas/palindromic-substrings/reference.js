/**
 * @param {string} s
 * @return {number}
 */
function countSubstrings(s) {
  let count = 0;
  for (let centre = 0; centre < s.length; centre++) {
    // Odd lengths grow from a letter, even ones from a gap.
    for (const gap of [0, 1]) {
      let left = centre;
      let right = centre + gap;
      while (left >= 0 && right < s.length && s[left] === s[right]) {
        count++;
        left--;
        right++;
      }
    }
  }
  return count;
}
