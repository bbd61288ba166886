/**
 * @param {string} text1
 * @param {string} text2
 * @return {number}
 */
function longestCommonSubsequence(text1, text2) {
  const n = text2.length;
  let above = new Array(n + 1).fill(0);
  for (const a of text1) {
    const row = new Array(n + 1).fill(0);
    for (let j = 0; j < n; j++) {
      // Equal last letters pair up; otherwise one must go.
      if (a === text2[j]) row[j + 1] = above[j] + 1;
      else row[j + 1] = Math.max(above[j + 1], row[j]);
    }
    above = row;
  }
  return above[n];
}
