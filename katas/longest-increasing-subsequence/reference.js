/**
 * @param {number[]} nums
 * @return {number}
 */
function lengthOfLIS(nums) {
  // tails[k] is the smallest end of a rising chain of k + 1 items.
  const tails = [];
  for (const number of nums) {
    let at = 0;
    let high = tails.length;
    while (at < high) {
      const middle = Math.floor((at + high) / 2);
      if (tails[middle] < number) at = middle + 1;
      else high = middle;
    }
    if (at === tails.length) tails.push(number);
    else tails[at] = number;
  }
  return tails.length;
}
