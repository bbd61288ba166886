/**
 * @param {number[]} nums
 * @return {void}
 */
function sortColors(nums) {
  // The 1s start at ones, the unread at read, and the 2s at twos.
  let ones = 0;
  let read = 0;
  let twos = nums.length;
  while (read < twos) {
    if (nums[read] === 0) {
      [nums[ones], nums[read]] = [nums[read], nums[ones]];
      ones++;
      read++;
    } else if (nums[read] === 1) {
      read++;
    } else {
      // What comes back is unread, so read stays.
      twos--;
      [nums[read], nums[twos]] = [nums[twos], nums[read]];
    }
  }
}
