class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private record Offer(int level, int r, int c) {}

    public int swimInWater(int[][] grid) {
        int n = grid.length;
        boolean[][] seen = new boolean[n][n];
        seen[0][0] = true;
        Queue<Offer> shore =
                new PriorityQueue<>(Comparator.comparingInt(Offer::level));
        shore.add(new Offer(grid[0][0], 0, 0));
        while (true) {
            Offer lowest = shore.poll();
            int level = lowest.level(), r = lowest.r(), c = lowest.c();
            if (r == n - 1 && c == n - 1) return level;
            for (int[] step : STEPS) {
                int y = r + step[0], x = c + step[1];
                if (0 <= y && y < n && 0 <= x && x < n && !seen[y][x]) {
                    // Levels only rise, so a cell's first offer is its best.
                    seen[y][x] = true;
                    shore.add(new Offer(Math.max(level, grid[y][x]), y, x));
                }
            }
        }
    }
}
