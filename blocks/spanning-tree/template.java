class SpanningTree {
    static int prim(int count, IntBinaryOperator cost) {
        int[] cheapest = new int[count];
        Arrays.setAll(cheapest, node -> cost.applyAsInt(0, node));
        boolean[] inTree = new boolean[count];
        inTree[0] = true;
        int total = 0;
        for (int round = 1; round < count; round++) {
            int nearest = -1;
            for (int node = 0; node < count; node++) {
                if (inTree[node]) continue;
                if (nearest < 0 || cheapest[node] < cheapest[nearest]) {
                    nearest = node;
                }
            }
            inTree[nearest] = true;
            total += cheapest[nearest];
            // An entry is one edge to the tree, not a route from the start.
            for (int node = 0; node < count; node++) {
                int edge = cost.applyAsInt(nearest, node);
                cheapest[node] = Math.min(cheapest[node], edge);
            }
        }
        return total;
    }
}
