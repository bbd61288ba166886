/**
 * @param {string} s1
 * @param {string} s2
 * @param {string} s3
 * @return {boolean}
 */
function isInterleave(s1, s2, s3) {
  if (s1.length + s2.length !== s3.length) return false;
  // In round i, fits[j] says whether i letters of s1 and j of s2 make the
  // first i + j of s3.
  const fits = new Array(s2.length + 1).fill(false);
  for (let i = 0; i <= s1.length; i++) {
    for (let j = 0; j <= s2.length; j++) {
      const last = i + j - 1;
      const fromFirst = i > 0 && fits[j] && s1[i - 1] === s3[last];
      const fromSecond = j > 0 && fits[j - 1] && s2[j - 1] === s3[last];
      fits[j] = i + j === 0 || fromFirst || fromSecond;
    }
  }
  return fits[s2.length];
}
