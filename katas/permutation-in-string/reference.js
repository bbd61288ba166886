/**
 * @param {string} s1
 * @param {string} s2
 * @return {boolean}
 */
function checkInclusion(s1, s2) {
  const a = "a".charCodeAt(0);
  const missing = new Array(26).fill(0);
  for (const letter of s1) missing[letter.charCodeAt(0) - a]++;
  for (let i = 0; i < s2.length; i++) {
    missing[s2.charCodeAt(i) - a]--;
    // The letter that leaves the window is owed again.
    if (i >= s1.length) missing[s2.charCodeAt(i - s1.length) - a]++;
    if (missing.every((count) => count === 0)) return true;
  }
  return false;
}
