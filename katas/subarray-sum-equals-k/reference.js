/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number}
 */
function subarraySum(nums, k) {
  const timesSeen = new Map([[0, 1]]);
  let prefix = 0;
  let stretches = 0;
  for (const number of nums) {
    prefix += number;
    // Each earlier prefix that is k lower starts a stretch.
    stretches += timesSeen.get(prefix - k) ?? 0;
    timesSeen.set(prefix, (timesSeen.get(prefix) ?? 0) + 1);
  }
  return stretches;
}
