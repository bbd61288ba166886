/**
 * @param {number} start
 * @param {(at: number) => number} step
 * @return {number}
 */
function cycleEntrance(start, step) {
  let slow = step(start);
  let fast = step(step(start));
  while (slow !== fast) {
    slow = step(slow);
    fast = step(step(fast));
  }
  // fast is whole laps ahead of the start, so they meet on entering.
  slow = start;
  while (slow !== fast) {
    slow = step(slow);
    fast = step(fast);
  }
  return slow;
}
