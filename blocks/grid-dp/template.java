class GridDp {
    static long countRoutes(boolean[][] blocked) {
        int n = blocked[0].length;
        long[] routes = new long[n];
        routes[0] = 1;
        for (boolean[] row : blocked) {
            for (int column = 0; column < n; column++) {
                if (row[column]) {
                    routes[column] = 0;
                } else if (column > 0) {
                    // The old entry is the cell above; add the left one.
                    routes[column] += routes[column - 1];
                }
            }
        }
        return routes[n - 1];
    }
}
