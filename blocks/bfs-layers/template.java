class BfsLayers {
    static Map<Integer, Integer> distances(
            List<Integer> sources, IntFunction<List<Integer>> neighbours) {
        Map<Integer, Integer> steps = new HashMap<>();
        for (int source : sources) steps.put(source, 0);
        Queue<Integer> queue = new ArrayDeque<>(sources);
        while (!queue.isEmpty()) {
            int state = queue.poll();
            for (int other : neighbours.apply(state)) {
                // Nearer states go first, so the first visit is the best.
                if (!steps.containsKey(other)) {
                    steps.put(other, steps.get(state) + 1);
                    queue.add(other);
                }
            }
        }
        return steps;
    }
}
