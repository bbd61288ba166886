/**
 * @param {number[]} nums
 * @return {number[]}
 */
function productExceptSelf(nums) {
  const products = [];
  let before = 1;
  for (const number of nums) {
    // Store first, multiply after: that leaves this number out.
    products.push(before);
    // imul stays in 32 bits, where * could reach Infinity or give -0.
    before = Math.imul(before, number);
  }
  let after = 1;
  for (let i = nums.length - 1; i >= 0; i--) {
    products[i] = Math.imul(products[i], after);
    after = Math.imul(after, nums[i]);
  }
  return products;
}
