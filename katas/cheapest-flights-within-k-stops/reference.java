class Solution {
    // Halved, so that adding a price cannot overflow.
    private static final int INF = Integer.MAX_VALUE / 2;

    public int findCheapestPrice(int n, int[][] flights, int src, int dst,
                                 int k) {
        int[] cheapest = new int[n];
        Arrays.fill(cheapest, INF);
        cheapest[src] = 0;
        for (int round = 0; round <= k; round++) {
            // Reading old prices lets a round add only one flight to a trip.
            int[] before = cheapest.clone();
            for (int[] flight : flights) {
                int source = flight[0], target = flight[1], price = flight[2];
                int offer = before[source] + price;
                cheapest[target] = Math.min(cheapest[target], offer);
            }
        }
        return cheapest[dst] == INF ? -1 : cheapest[dst];
    }
}
