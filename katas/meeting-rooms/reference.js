/**
 * @param {number[][]} intervals
 * @return {boolean}
 */
function canAttendMeetings(intervals) {
  // In order of start, any clash shows up between two neighbours.
  intervals.sort((a, b) => a[0] - b[0]);
  for (let i = 1; i < intervals.length; i++) {
    const [earlier, later] = [intervals[i - 1], intervals[i]];
    if (earlier[1] > later[0]) return false;
  }
  return true;
}
