/**
 * @param {number[]} nums
 * @return {number[]}
 */
function sortArray(nums) {
  if (nums.length < 2) return nums;
  const middle = Math.floor(nums.length / 2);
  const left = sortArray(nums.slice(0, middle));
  const right = sortArray(nums.slice(middle));
  const merged = [];
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) {
    // The smallest unused item is at the front of one half.
    merged.push(left[i] <= right[j] ? left[i++] : right[j++]);
  }
  return merged.concat(left.slice(i), right.slice(j));
}
