/**
 * @param {string[][]} tickets
 * @return {string[]}
 */
function findItinerary(tickets) {
  const onward = new Map();
  for (const [source, target] of tickets) {
    if (!onward.has(source)) onward.set(source, []);
    onward.get(source).push(target);
  }
  // Sorted backwards, so that pop gives the smallest.
  for (const targets of onward.values()) targets.sort().reverse();
  const stack = ["JFK"];
  const route = [];
  while (stack.length > 0) {
    const targets = onward.get(stack.at(-1)) ?? [];
    if (targets.length > 0) {
      stack.push(targets.pop());
    } else {
      // Stuck, so this is the last stop of those not yet placed.
      route.push(stack.pop());
    }
  }
  return route.reverse();
}
