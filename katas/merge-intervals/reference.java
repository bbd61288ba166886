class Solution {
    public int[][] merge(int[][] intervals) {
        Arrays.sort(intervals, (a, b) -> Integer.compare(a[0], b[0]));
        Deque<int[]> merged = new ArrayDeque<>();
        for (int[] interval : intervals) {
            int start = interval[0], end = interval[1];
            // In order of start, only the last one can still be reached.
            int[] last = merged.peekLast();
            if (last != null && start <= last[1]) {
                last[1] = Math.max(last[1], end);
            } else {
                merged.addLast(new int[] {start, end});
            }
        }
        return merged.toArray(new int[0][]);
    }
}
