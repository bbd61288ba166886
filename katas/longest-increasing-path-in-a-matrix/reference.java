class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public int longestIncreasingPath(int[][] matrix) {
        int rows = matrix.length, columns = matrix[0].length;
        int[][] smaller = new int[rows][columns];
        List<int[]> layer = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) layer.add(new int[] {r, c});
        }
        for (int[] cell : layer) {
            for (int[] to : larger(matrix, cell)) smaller[to[0]][to[1]]++;
        }
        layer.removeIf(cell -> smaller[cell[0]][cell[1]] > 0);
        int layers = 0;
        while (!layer.isEmpty()) {
            List<int[]> following = new ArrayList<>();
            for (int[] cell : layer) {
                for (int[] to : larger(matrix, cell)) {
                    // A cell waits for the longest path that leads to it.
                    if (--smaller[to[0]][to[1]] == 0) following.add(to);
                }
            }
            layer = following;
            layers++;
        }
        return layers;
    }

    private List<int[]> larger(int[][] matrix, int[] cell) {
        int rows = matrix.length, columns = matrix[0].length;
        int r = cell[0], c = cell[1];
        List<int[]> found = new ArrayList<>();
        for (int[] step : STEPS) {
            int y = r + step[0], x = c + step[1];
            if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
            if (matrix[y][x] > matrix[r][c]) found.add(new int[] {y, x});
        }
        return found;
    }
}
