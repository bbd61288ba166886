class MedianFinder {
  lower = new PriorityQueue((a, b) => b - a);
  upper = new PriorityQueue((a, b) => a - b);

  /** @param {number} num */
  addNum(num) {
    const { lower, upper } = this;
    // Passing the largest up keeps all of lower at or below upper.
    lower.enqueue(num);
    upper.enqueue(lower.dequeue());
    if (upper.size() > lower.size()) lower.enqueue(upper.dequeue());
  }

  /** @return {number} */
  findMedian() {
    const { lower, upper } = this;
    if (lower.size() > upper.size()) return lower.front();
    return (lower.front() + upper.front()) / 2;
  }
}
