/**
 * @param {number[][]} intervals
 * @param {number[]} newInterval
 * @return {number[][]}
 */
function insert(intervals, newInterval) {
  let [start, end] = newInterval;
  const left = [];
  const right = [];
  for (const interval of intervals) {
    if (interval[1] < start) {
      left.push(interval);
    } else if (interval[0] > end) {
      right.push(interval);
    } else {
      // On neither side, so it shares a point with the new one.
      start = Math.min(start, interval[0]);
      end = Math.max(end, interval[1]);
    }
  }
  return [...left, [start, end], ...right];
}
