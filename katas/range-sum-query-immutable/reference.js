class NumArray {
  /** @param {number[]} nums */
  constructor(nums) {
    // before[i] is the sum of the first i items, so before[0] is 0.
    this.before = [0];
    for (const number of nums) this.before.push(this.before.at(-1) + number);
  }

  /**
   * @param {number} left
   * @param {number} right
   * @return {number}
   */
  sumRange(left, right) {
    return this.before[right + 1] - this.before[left];
  }
}
