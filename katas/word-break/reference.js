/**
 * @param {string} s
 * @param {string[]} wordDict
 * @return {boolean}
 */
function wordBreak(s, wordDict) {
  const words = new Set(wordDict);
  const longest = Math.max(...wordDict.map((word) => word.length));
  const canCut = new Array(s.length + 1).fill(false);
  canCut[0] = true;
  for (let end = 1; end <= s.length; end++) {
    // A cut needs a last word, with a good prefix before it.
    for (let start = Math.max(0, end - longest); start < end; start++) {
      if (canCut[start] && words.has(s.slice(start, end))) {
        canCut[end] = true;
        break;
      }
    }
  }
  return canCut[s.length];
}
