class Solution {
    public boolean canAttendMeetings(int[][] intervals) {
        // In order of start, any clash shows up between two neighbours.
        Arrays.sort(intervals, (a, b) -> Integer.compare(a[0], b[0]));
        for (int i = 1; i < intervals.length; i++) {
            int[] earlier = intervals[i - 1], later = intervals[i];
            if (earlier[1] > later[0]) return false;
        }
        return true;
    }
}
