/**
 * @param {number[][]} intervals
 * @return {number}
 */
function minMeetingRooms(intervals) {
  const events = [];
  for (const [start, end] of intervals) events.push([start, 1], [end, -1]);
  // On a tie -1 sorts first, so a room is freed before it is needed.
  events.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let running = 0;
  let most = 0;
  for (const [, change] of events) {
    running += change;
    most = Math.max(most, running);
  }
  return most;
}
