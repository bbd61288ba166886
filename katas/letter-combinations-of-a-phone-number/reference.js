const KEYS = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

/**
 * @param {string} digits
 * @return {string[]}
 */
function letterCombinations(digits) {
  const found = [];
  const path = [];

  function search() {
    if (path.length === digits.length) {
      found.push(path.join(""));
      return;
    }
    // One letter for each digit, so the length says which is next.
    for (const letter of KEYS[Number(digits[path.length]) - 2]) {
      path.push(letter);
      search();
      path.pop();
    }
  }

  search();
  return found;
}
