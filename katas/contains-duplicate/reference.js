/**
 * @param {number[]} nums
 * @return {boolean}
 */
function containsDuplicate(nums) {
  const seen = new Set();
  for (const number of nums) {
    // Ask before adding, or every number would find itself.
    if (seen.has(number)) return true;
    seen.add(number);
  }
  return false;
}
