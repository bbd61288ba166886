class SweepLine {
    static int mostAtOnce(int[][] intervals) {
        List<int[]> events = new ArrayList<>();
        for (int[] interval : intervals) {
            events.add(new int[] {interval[0], 1});
            events.add(new int[] {interval[1], -1});
        }
        // On a tie -1 sorts first, so intervals that touch do not overlap.
        events.sort(Arrays::compare);
        int running = 0, most = 0;
        for (int[] event : events) {
            running += event[1];
            most = Math.max(most, running);
        }
        return most;
    }
}
