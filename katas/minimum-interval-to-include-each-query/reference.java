class Solution {
    private record Span(int size, int right) {}

    public int[] minInterval(int[][] intervals, int[] queries) {
        Arrays.sort(intervals, (a, b) -> Integer.compare(a[0], b[0]));
        Integer[] order = new Integer[queries.length];
        Arrays.setAll(order, index -> index);
        Arrays.sort(order, Comparator.comparingInt(index -> queries[index]));
        var opened = new PriorityQueue<>(Comparator.comparingInt(Span::size));
        int[] sizes = new int[queries.length];
        int i = 0;
        for (int index : order) {
            int query = queries[index];
            for (; i < intervals.length && intervals[i][0] <= query; i++) {
                int left = intervals[i][0], right = intervals[i][1];
                opened.add(new Span(right - left + 1, right));
            }
            // Queries only rise, so an interval that has closed stays closed.
            while (!opened.isEmpty() && opened.peek().right() < query) {
                opened.poll();
            }
            sizes[index] = opened.isEmpty() ? -1 : opened.peek().size();
        }
        return sizes;
    }
}
