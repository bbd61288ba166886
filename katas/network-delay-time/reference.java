class Solution {
    private record Arrival(int time, int node) {}

    public int networkDelayTime(int[][] times, int n, int k) {
        List<List<int[]>> links = new ArrayList<>();
        for (int node = 0; node <= n; node++) links.add(new ArrayList<>());
        for (int[] link : times) links.get(link[0]).add(link);
        Set<Integer> settled = new HashSet<>();
        Queue<Arrival> arrivals =
                new PriorityQueue<>(Comparator.comparingInt(Arrival::time));
        arrivals.add(new Arrival(0, k));
        while (!arrivals.isEmpty()) {
            Arrival first = arrivals.poll();
            // Every other arrival is no earlier, so none can beat this one.
            if (!settled.add(first.node())) continue;
            if (settled.size() == n) return first.time();
            for (int[] link : links.get(first.node())) {
                int target = link[1], delay = link[2];
                arrivals.add(new Arrival(first.time() + delay, target));
            }
        }
        return -1;
    }
}
