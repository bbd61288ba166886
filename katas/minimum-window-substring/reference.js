/**
 * @param {string} s
 * @param {string} t
 * @return {string}
 */
function minWindow(s, t) {
  const need = new Array(128).fill(0);
  for (const letter of t) need[letter.charCodeAt(0)]++;
  let left = 0;
  let missing = t.length;
  let start = 0;
  let length = 0;
  for (let right = 0; right < s.length; right++) {
    if (need[s.charCodeAt(right)] > 0) missing--;
    // A need below 0 counts spare copies, which may leave freely.
    need[s.charCodeAt(right)]--;
    while (missing === 0) {
      if (length === 0 || right - left + 1 < length) {
        start = left;
        length = right - left + 1;
      }
      need[s.charCodeAt(left)]++;
      if (need[s.charCodeAt(left)] > 0) missing++;
      left++;
    }
  }
  return s.slice(start, start + length);
}
