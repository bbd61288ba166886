/**
 * @param {string} word1
 * @param {string} word2
 * @return {number}
 */
function minDistance(word1, word2) {
  const n = word2.length;
  let above = Array.from({ length: n + 1 }, (_, j) => j);
  for (const a of word1) {
    const row = [above[0] + 1];
    for (let j = 0; j < n; j++) {
      if (a === word2[j]) {
        row.push(above[j]);
      } else {
        // Change, remove or add: each leaves shorter prefixes.
        row.push(1 + Math.min(above[j], above[j + 1], row[j]));
      }
    }
    above = row;
  }
  return above[n];
}
