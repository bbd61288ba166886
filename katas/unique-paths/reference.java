class Solution {
    public int uniquePaths(int m, int n) {
        int[] routes = new int[n];
        Arrays.fill(routes, 1);
        for (int row = 1; row < m; row++) {
            for (int column = 1; column < n; column++) {
                // The old entry is the cell above; add the one on the left.
                routes[column] += routes[column - 1];
            }
        }
        return routes[n - 1];
    }
}
