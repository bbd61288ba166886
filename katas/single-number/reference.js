/**
 * @param {number[]} nums
 * @return {number}
 */
function singleNumber(nums) {
  // A value's second copy undoes its first, wherever it stands.
  return nums.reduce((unpaired, number) => unpaired ^ number, 0);
}
