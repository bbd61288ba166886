/**
 * @param {string} s
 * @param {string} t
 * @return {number}
 */
function numDistinct(s, t) {
  const ways = new Array(t.length + 1).fill(0);
  ways[0] = 1;
  for (const letter of s) {
    // Backwards, so that one letter cannot fill two places of t.
    for (let j = t.length - 1; j >= 0; j--) {
      if (letter === t[j]) ways[j + 1] += ways[j];
    }
  }
  return ways[t.length];
}
