/**
 * @param {string} s
 * @param {string} t
 * @return {boolean}
 */
function isAnagram(s, t) {
  const a = "a".charCodeAt(0);
  const surplus = new Array(26).fill(0);
  for (const letter of s) surplus[letter.charCodeAt(0) - a]++;
  for (const letter of t) surplus[letter.charCodeAt(0) - a]--;
  // All zero only if each letter is equally common in both.
  return surplus.every((count) => count === 0);
}
