/**
 * @param {number} x
 * @return {number}
 */
function reverse(x) {
  const limit = 2 ** 31 - 1;
  let result = 0;
  // Math.floor would never bring a negative number to 0.
  for (let rest = x; rest !== 0; rest = Math.trunc(rest / 10)) {
    const digit = rest % 10;
    // Test first: afterwards, it would be past 32 bits already.
    if (Math.abs(result) > (limit - Math.abs(digit)) / 10) return 0;
    result = result * 10 + digit;
  }
  return result;
}
