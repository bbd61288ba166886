class TopK {
    static List<Integer> kLargest(int[] items, int k) {
        // A min-heap, so the weakest is on top, ready to be dropped.
        Queue<Integer> kept = new PriorityQueue<>();
        for (int item : items) {
            kept.add(item);
            if (kept.size() > k) kept.poll();
        }
        return new ArrayList<>(kept);
    }
}
