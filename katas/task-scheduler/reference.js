/**
 * @param {string[]} tasks
 * @param {number} n
 * @return {number}
 */
function leastInterval(tasks, n) {
  const counts = new Map();
  for (const task of tasks) counts.set(task, (counts.get(task) ?? 0) + 1);
  const waiting = new PriorityQueue((a, b) => b - a);
  for (const count of counts.values()) waiting.enqueue(count);
  let slots = 0;
  while (!waiting.isEmpty()) {
    // The commonest kinds go first; rare ones can fill later gaps.
    const running = [];
    while (!waiting.isEmpty() && running.length <= n) {
      running.push(waiting.dequeue());
    }
    for (const count of running) {
      if (count > 1) waiting.enqueue(count - 1);
    }
    // The last round ends with its last job.
    slots += waiting.isEmpty() ? running.length : n + 1;
  }
  return slots;
}
