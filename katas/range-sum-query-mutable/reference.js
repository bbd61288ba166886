class NumArray {
  /** @param {number[]} nums */
  constructor(nums) {
    this.values = new Array(nums.length).fill(0);
    // Counting from 1, tree[i] sums the i & -i values that end at i.
    this.tree = new Array(nums.length + 1).fill(0);
    nums.forEach((value, index) => this.update(index, value));
  }

  /**
   * @param {number} index
   * @param {number} val
   * @return {void}
   */
  update(index, val) {
    const change = val - this.values[index];
    this.values[index] = val;
    let position = index + 1;
    while (position < this.tree.length) {
      this.tree[position] += change;
      position += position & -position;
    }
  }

  /**
   * @param {number} left
   * @param {number} right
   * @return {number}
   */
  sumRange(left, right) {
    return this.prefix(right + 1) - this.prefix(left);
  }

  /**
   * @param {number} count
   * @return {number}
   */
  prefix(count) {
    let total = 0;
    while (count > 0) {
      total += this.tree[count];
      count -= count & -count;
    }
    return total;
  }
}
