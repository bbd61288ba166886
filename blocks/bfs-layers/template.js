/**
 * @param {number[]} sources
 * @param {(state: number) => number[]} neighbours
 * @return {Map<number, number>}
 */
function distances(sources, neighbours) {
  const steps = new Map(sources.map((source) => [source, 0]));
  const queue = [...sources];
  // The loop also visits what is pushed, which spares a slow shift().
  for (const state of queue) {
    for (const other of neighbours(state)) {
      // Nearer states go first, so the first visit is the best.
      if (!steps.has(other)) {
        steps.set(other, steps.get(state) + 1);
        queue.push(other);
      }
    }
  }
  return steps;
}
