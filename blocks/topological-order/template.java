class TopologicalOrder {
    static Optional<List<Integer>> topological(int count, int[][] arrows) {
        List<List<Integer>> after = new ArrayList<>();
        for (int node = 0; node < count; node++) after.add(new ArrayList<>());
        int[] missing = new int[count];
        for (int[] arrow : arrows) {
            int first = arrow[0], second = arrow[1];
            after.get(first).add(second);
            missing[second]++;
        }
        List<Integer> order = new ArrayList<>();
        for (int node = 0; node < count; node++) {
            if (missing[node] == 0) order.add(node);
        }
        // The order doubles as the queue. A node on a cycle never joins it.
        for (int i = 0; i < order.size(); i++) {
            for (int other : after.get(order.get(i))) {
                if (--missing[other] == 0) order.add(other);
            }
        }
        return order.size() == count ? Optional.of(order) : Optional.empty();
    }
}
