class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length, columns = grid[0].length;
        List<int[]> layer = new ArrayList<>();
        int fresh = 0, minutes = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (grid[r][c] == 1) fresh++;
                if (grid[r][c] == 2) layer.add(new int[] {r, c});
            }
        }
        while (fresh > 0 && !layer.isEmpty()) {
            // What turns now waits a round to spread, so a round is a minute.
            List<int[]> following = new ArrayList<>();
            for (int[] cell : layer) {
                for (int[] step : STEPS) {
                    int y = cell[0] + step[0], x = cell[1] + step[1];
                    if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
                    if (grid[y][x] == 1) {
                        grid[y][x] = 2;
                        following.add(new int[] {y, x});
                    }
                }
            }
            layer = following;
            fresh -= layer.size();
            minutes++;
        }
        return fresh > 0 ? -1 : minutes;
    }
}
