class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int numIslands(char[][] grid) {
        int islands = 0;
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[0].length; c++) {
                // Counted islands are gone, so any land is a new one.
                if (grid[r][c] == '1') {
                    islands++;
                    sink(grid, r, c);
                }
            }
        }
        return islands;
    }

    private void sink(char[][] grid, int row, int column) {
        int rows = grid.length, columns = grid[0].length;
        grid[row][column] = '0';
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {row, column});
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            for (int[] step : STEPS) {
                int y = cell[0] + step[0], x = cell[1] + step[1];
                if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
                if (grid[y][x] == '1') {
                    grid[y][x] = '0';
                    stack.push(new int[] {y, x});
                }
            }
        }
    }
}
