class KWayMerge {
    record Front(int value, int r, int c) {}

    static List<Integer> merged(int[][] rows) {
        Comparator<Front> byValue = Comparator.comparingInt(Front::value);
        Queue<Front> fronts = new PriorityQueue<>(byValue);
        for (int r = 0; r < rows.length; r++) {
            if (rows[r].length > 0) fronts.add(new Front(rows[r][0], r, 0));
        }
        List<Integer> values = new ArrayList<>();
        while (!fronts.isEmpty()) {
            Front front = fronts.poll();
            values.add(front.value());
            // Only this row has a new front; the others stand as they were.
            int r = front.r(), c = front.c() + 1;
            if (c < rows[r].length) fronts.add(new Front(rows[r][c], r, c));
        }
        return values;
    }
}
