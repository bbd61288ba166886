/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {number}
 */
function ladderLength(beginWord, endWord, wordList) {
  const unused = new Set(wordList);
  unused.delete(beginWord);
  let layer = [beginWord];
  for (let length = 1; layer.length > 0; length++) {
    if (layer.includes(endWord)) return length;
    const following = [];
    for (const word of layer) {
      for (let i = 0; i < word.length; i++) {
        const [before, after] = [word.slice(0, i), word.slice(i + 1)];
        for (const letter of "abcdefghijklmnopqrstuvwxyz") {
          const changed = before + letter + after;
          // No later chain to this word can be shorter.
          if (unused.delete(changed)) following.push(changed);
        }
      }
    }
    layer = following;
  }
  return 0;
}
