class Dijkstra {
    record Edge(int other, int price) {}

    record Offer(int cost, int node) {}

    static Map<Integer, Integer> cheapest(int start, List<List<Edge>> edges) {
        Map<Integer, Integer> settled = new HashMap<>();
        Queue<Offer> offers =
                new PriorityQueue<>(Comparator.comparingInt(Offer::cost));
        offers.add(new Offer(0, start));
        while (!offers.isEmpty()) {
            Offer best = offers.poll();
            int cost = best.cost(), node = best.node();
            if (settled.containsKey(node)) continue;
            // Every other offer is at least as dear, so this cost is final.
            settled.put(node, cost);
            for (Edge edge : edges.get(node)) {
                offers.add(new Offer(cost + edge.price(), edge.other()));
            }
        }
        return settled;
    }
}
