/**
 * @param {number[]} stones
 * @return {number}
 */
function lastStoneWeight(stones) {
  const heap = new PriorityQueue((a, b) => b - a);
  for (const weight of stones) heap.enqueue(weight);
  while (heap.size() > 1) {
    const heaviest = heap.dequeue();
    const second = heap.dequeue();
    // A stone of weight 0 harms nothing, and saves the empty case.
    heap.enqueue(heaviest - second);
  }
  return heap.front();
}
