/**
 * The least significant digit comes first.
 * @param {number[]} first
 * @param {number[]} second
 * @return {number[]}
 */
function add(first, second) {
  const digits = [];
  let carry = 0;
  for (let i = 0; i < Math.max(first.length, second.length); i++) {
    const total = (first[i] ?? 0) + (second[i] ?? 0) + carry;
    digits.push(total % 10);
    carry = Math.floor(total / 10);
  }
  // A last carry needs a place of its own.
  if (carry > 0) digits.push(carry);
  return digits;
}
