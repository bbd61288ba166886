/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number}
 */
function findKthLargest(nums, k) {
  for (;;) {
    const pivot = nums[Math.floor(Math.random() * nums.length)];
    const larger = nums.filter((number) => number > pivot).length;
    const equal = nums.filter((number) => number === pivot).length;
    // The counts show which part holds place k; drop the others.
    if (k <= larger) {
      nums = nums.filter((number) => number > pivot);
    } else if (k <= larger + equal) {
      return pivot;
    } else {
      k -= larger + equal;
      nums = nums.filter((number) => number < pivot);
    }
  }
}
