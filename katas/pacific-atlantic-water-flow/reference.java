class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, columns = heights[0].length;
        boolean[][] pacific = climb(heights, 0, 0);
        boolean[][] atlantic = climb(heights, rows - 1, columns - 1);
        List<List<Integer>> both = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (pacific[r][c] && atlantic[r][c]) both.add(List.of(r, c));
            }
        }
        return both;
    }

    private boolean[][] climb(int[][] heights, int shoreRow, int shoreCol) {
        int rows = heights.length, columns = heights[0].length;
        Deque<int[]> stack = new ArrayDeque<>();
        for (int c = 0; c < columns; c++) stack.push(new int[] {shoreRow, c});
        for (int r = 0; r < rows; r++) stack.push(new int[] {r, shoreCol});
        boolean[][] reached = new boolean[rows][columns];
        for (int[] cell : stack) reached[cell[0]][cell[1]] = true;
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            int r = cell[0], c = cell[1];
            for (int[] step : STEPS) {
                int y = r + step[0], x = c + step[1];
                if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
                // A cell that is no lower can drain through this one.
                if (!reached[y][x] && heights[y][x] >= heights[r][c]) {
                    reached[y][x] = true;
                    stack.push(new int[] {y, x});
                }
            }
        }
        return reached;
    }
}
