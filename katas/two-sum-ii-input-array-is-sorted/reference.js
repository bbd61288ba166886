/**
 * @param {number[]} numbers
 * @param {number} target
 * @return {number[]}
 */
function twoSum(numbers, target) {
  let left = 0;
  let right = numbers.length - 1;
  while (true) {
    const total = numbers[left] + numbers[right];
    if (total === target) return [left + 1, right + 1];
    // An end that misses with its best partner has no other.
    if (total < target) left++;
    else right--;
  }
}
