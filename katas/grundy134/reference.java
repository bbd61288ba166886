class Solution {
    public int grundy(int n) {
        int[] takes = {1, 3, 4};
        int[] values = new int[n + 1];
        for (int heap = 1; heap <= n; heap++) {
            // Three moves cannot reach all of the values 0 to 3.
            boolean[] reached = new boolean[4];
            for (int take : takes) {
                if (take <= heap) reached[values[heap - take]] = true;
            }
            // Count up to the first value that no move reaches.
            while (reached[values[heap]]) values[heap]++;
        }
        return values[n];
    }
}
