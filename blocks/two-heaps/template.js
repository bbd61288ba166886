class Halves {
  lower = new PriorityQueue((a, b) => b - a);
  upper = new PriorityQueue((a, b) => a - b);

  /** @param {number} number */
  add(number) {
    const { lower, upper } = this;
    // Passing the largest up keeps all of lower at or below upper.
    lower.enqueue(number);
    upper.enqueue(lower.dequeue());
    if (upper.size() > lower.size()) lower.enqueue(upper.dequeue());
  }
}
