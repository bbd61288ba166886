/**
 * @param {string} s
 * @return {boolean}
 */
function isPalindrome(s) {
  const letterOrDigit = /[a-z0-9]/i;
  let left = 0;
  let right = s.length - 1;
  while (left < right) {
    // One skip a turn, so the loop's test guards every index.
    if (!letterOrDigit.test(s[left])) {
      left++;
    } else if (!letterOrDigit.test(s[right])) {
      right--;
    } else if (s[left].toLowerCase() === s[right].toLowerCase()) {
      left++;
      right--;
    } else {
      return false;
    }
  }
  return true;
}
