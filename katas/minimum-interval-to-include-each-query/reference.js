/**
 * @param {number[][]} intervals
 * @param {number[]} queries
 * @return {number[]}
 */
function minInterval(intervals, queries) {
  intervals.sort((a, b) => a[0] - b[0]);
  const order = [...queries.keys()].sort((a, b) => queries[a] - queries[b]);
  const opened = new PriorityQueue((a, b) => a.size - b.size);
  const sizes = new Array(queries.length).fill(-1);
  let i = 0;
  for (const index of order) {
    const query = queries[index];
    for (; i < intervals.length && intervals[i][0] <= query; i++) {
      const [left, right] = intervals[i];
      opened.enqueue({ size: right - left + 1, right });
    }
    // Queries only rise, so an interval that has closed stays closed.
    while (!opened.isEmpty() && opened.front().right < query) {
      opened.dequeue();
    }
    if (!opened.isEmpty()) sizes[index] = opened.front().size;
  }
  return sizes;
}
