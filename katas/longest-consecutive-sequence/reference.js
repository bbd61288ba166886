/**
 * @param {number[]} nums
 * @return {number}
 */
function longestConsecutive(nums) {
  const values = new Set(nums);
  let longest = 0;
  for (const start of values) {
    // Only a run's lowest value walks it, so it is walked once.
    if (values.has(start - 1)) continue;
    let end = start;
    while (values.has(end)) end++;
    longest = Math.max(longest, end - start);
  }
  return longest;
}
