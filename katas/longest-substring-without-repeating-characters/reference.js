/**
 * @param {string} s
 * @return {number}
 */
function lengthOfLongestSubstring(s) {
  const pastLast = new Map();
  let left = 0;
  let longest = 0;
  for (let right = 0; right < s.length; right++) {
    // Jump past the last copy, unless that is already behind left.
    left = Math.max(left, pastLast.get(s[right]) ?? 0);
    pastLast.set(s[right], right + 1);
    longest = Math.max(longest, right - left + 1);
  }
  return longest;
}
