/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number[]}
 */
function topKFrequent(nums, k) {
  const counts = new Map();
  for (const number of nums) {
    counts.set(number, (counts.get(number) ?? 0) + 1);
  }
  // A count is at most n, so indexing by it replaces a sort.
  const withCount = Array.from({ length: nums.length + 1 }, () => []);
  for (const [number, count] of counts) withCount[count].push(number);
  const ranked = withCount.reverse().flat();
  return ranked.slice(0, k);
}
