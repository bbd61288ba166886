/**
 * @param {number[]} items
 * @param {number} k
 * @return {number[]}
 */
function kLargest(items, k) {
  // A min-heap, so the weakest is on top, ready to be dropped.
  const kept = [];
  for (const item of items) {
    heapPush(kept, item);
    if (kept.length > k) heapPop(kept);
  }
  return kept;
}

/**
 * No item is above its children, which are at 2 * at + 1 and 2 * at + 2.
 * @param {number[]} heap
 * @param {number} item
 */
function heapPush(heap, item) {
  let at = heap.push(item) - 1;
  while (at > 0) {
    const parent = (at - 1) >> 1;
    if (heap[parent] <= heap[at]) break;
    [heap[parent], heap[at]] = [heap[at], heap[parent]];
    at = parent;
  }
}

/**
 * The last item takes the top's place, and sinks past smaller children.
 * @param {number[]} heap
 * @return {number}
 */
function heapPop(heap) {
  const top = heap[0];
  heap[0] = heap.at(-1);
  heap.pop();
  let at = 0;
  while (2 * at + 1 < heap.length) {
    let child = 2 * at + 1;
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
    if (heap[at] <= heap[child]) break;
    [heap[at], heap[child]] = [heap[child], heap[at]];
    at = child;
  }
  return top;
}
