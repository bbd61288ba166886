class Solution {
    private static final int EMPTY = Integer.MAX_VALUE;
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public void wallsAndGates(int[][] rooms) {
        int rows = rooms.length, columns = rooms[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (rooms[r][c] == 0) queue.add(new int[] {r, c});
            }
        }
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int r = cell[0], c = cell[1];
            for (int[] step : STEPS) {
                int y = r + step[0], x = c + step[1];
                if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
                if (rooms[y][x] == EMPTY) {
                    // Nearer cells leave the queue first, so this is final.
                    rooms[y][x] = rooms[r][c] + 1;
                    queue.add(new int[] {y, x});
                }
            }
        }
    }
}
