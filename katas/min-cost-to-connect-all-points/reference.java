class Solution {
    public int minCostConnectPoints(int[][] points) {
        int n = points.length;
        int[] cheapest = new int[n];
        Arrays.fill(cheapest, Integer.MAX_VALUE);
        cheapest[0] = 0;
        boolean[] inTree = new boolean[n];
        int total = 0;
        for (int round = 0; round < n; round++) {
            // The cheapest wire out of the tree is always safe to take.
            int nearest = -1;
            for (int i = 0; i < n; i++) {
                if (inTree[i]) continue;
                if (nearest < 0 || cheapest[i] < cheapest[nearest]) {
                    nearest = i;
                }
            }
            inTree[nearest] = true;
            total += cheapest[nearest];
            int x = points[nearest][0], y = points[nearest][1];
            for (int i = 0; i < n; i++) {
                int a = points[i][0], b = points[i][1];
                int wire = Math.abs(x - a) + Math.abs(y - b);
                cheapest[i] = Math.min(cheapest[i], wire);
            }
        }
        return total;
    }
}
