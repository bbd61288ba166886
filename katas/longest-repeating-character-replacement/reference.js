/**
 * @param {string} s
 * @param {number} k
 * @return {number}
 */
function characterReplacement(s, k) {
  const counts = new Array(128).fill(0);
  let left = 0;
  let commonest = 0;
  for (let right = 0; right < s.length; right++) {
    const letter = s.charCodeAt(right);
    counts[letter]++;
    commonest = Math.max(commonest, counts[letter]);
    // The window never shrinks, so it ends as long as the best one.
    if (right - left + 1 > commonest + k) {
      counts[s.charCodeAt(left)]--;
      left++;
    }
  }
  return s.length - left;
}
