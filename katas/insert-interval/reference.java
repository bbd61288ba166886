class Solution {
    public int[][] insert(int[][] intervals, int[] newInterval) {
        int start = newInterval[0], end = newInterval[1];
        List<int[]> left = new ArrayList<>(), right = new ArrayList<>();
        for (int[] interval : intervals) {
            if (interval[1] < start) {
                left.add(interval);
            } else if (interval[0] > end) {
                right.add(interval);
            } else {
                // On neither side, so it shares a point with the new one.
                start = Math.min(start, interval[0]);
                end = Math.max(end, interval[1]);
            }
        }
        left.add(new int[] {start, end});
        left.addAll(right);
        return left.toArray(new int[0][]);
    }
}
