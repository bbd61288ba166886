class BellmanFord {
    static final int INF = Integer.MAX_VALUE;

    static int[] cheapest(int count, int[][] edges, int start, int rounds) {
        int[] costs = new int[count];
        Arrays.fill(costs, INF);
        costs[start] = 0;
        for (int round = 0; round < rounds; round++) {
            // Reading old costs lets a round add only one edge to a route.
            int[] before = costs.clone();
            for (int[] edge : edges) {
                int source = edge[0], target = edge[1], price = edge[2];
                if (before[source] == INF) continue;
                int offer = before[source] + price;
                costs[target] = Math.min(costs[target], offer);
            }
        }
        return costs;
    }
}
