/**
 * @param {number[][]} times
 * @param {number} n
 * @param {number} k
 * @return {number}
 */
function networkDelayTime(times, n, k) {
  const links = Array.from({ length: n + 1 }, () => []);
  for (const [source, target, delay] of times) {
    links[source].push([target, delay]);
  }
  const settled = new Set();
  const arrivals = new PriorityQueue((a, b) => a.time - b.time);
  arrivals.enqueue({ time: 0, node: k });
  while (!arrivals.isEmpty()) {
    const { time, node } = arrivals.dequeue();
    if (settled.has(node)) continue;
    // Every other arrival is no earlier, so none can beat this one.
    settled.add(node);
    if (settled.size === n) return time;
    for (const [target, delay] of links[node]) {
      arrivals.enqueue({ time: time + delay, node: target });
    }
  }
  return -1;
}
