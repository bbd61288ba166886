class Solution {
    public int maxAreaOfIsland(int[][] grid) {
        int largest = 0;
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[0].length; c++) {
                largest = Math.max(largest, sink(grid, r, c));
            }
        }
        return largest;
    }

    private int sink(int[][] grid, int r, int c) {
        int rows = grid.length, columns = grid[0].length;
        if (r < 0 || r >= rows || c < 0 || c >= columns) return 0;
        if (grid[r][c] == 0) return 0;
        // Sunk first, so that no neighbour counts this cell again.
        grid[r][c] = 0;
        int area = 1;
        area += sink(grid, r + 1, c) + sink(grid, r - 1, c);
        area += sink(grid, r, c + 1) + sink(grid, r, c - 1);
        return area;
    }
}
