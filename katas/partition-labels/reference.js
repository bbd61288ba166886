/**
 * @param {string} s
 * @return {number[]}
 */
function partitionLabels(s) {
  const last = new Map();
  for (let i = 0; i < s.length; i++) last.set(s[i], i);
  const lengths = [];
  let start = 0;
  let end = 0;
  for (let i = 0; i < s.length; i++) {
    end = Math.max(end, last.get(s[i]));
    // No letter seen so far comes again, so a cut is safe.
    if (i === end) {
      lengths.push(end + 1 - start);
      start = end + 1;
    }
  }
  return lengths;
}
