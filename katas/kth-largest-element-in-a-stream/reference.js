class KthLargest {
  /**
   * @param {number} k
   * @param {number[]} nums
   */
  constructor(k, nums) {
    this.k = k;
    this.largest = new PriorityQueue((a, b) => a - b);
    for (const value of nums) this.add(value);
  }

  /**
   * @param {number} val
   * @return {number}
   */
  add(val) {
    this.largest.enqueue(val);
    // A number that falls out of the top k can never come back.
    if (this.largest.size() > this.k) this.largest.dequeue();
    return this.largest.front();
  }
}
