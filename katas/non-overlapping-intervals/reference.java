class Solution {
    public int eraseOverlapIntervals(int[][] intervals) {
        // The one that ends first leaves the most room for the rest.
        Arrays.sort(intervals, (a, b) -> Integer.compare(a[1], b[1]));
        int freeFrom = Integer.MIN_VALUE, removed = 0;
        for (int[] interval : intervals) {
            int start = interval[0], end = interval[1];
            if (start >= freeFrom) {
                freeFrom = end;
            } else {
                removed++;
            }
        }
        return removed;
    }
}
