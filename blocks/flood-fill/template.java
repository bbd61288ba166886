class FloodFill {
    static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    static boolean[][] flood(boolean[][] canEnter, List<int[]> starts) {
        int rows = canEnter.length, columns = canEnter[0].length;
        boolean[][] reached = new boolean[rows][columns];
        for (int[] cell : starts) reached[cell[0]][cell[1]] = true;
        Deque<int[]> stack = new ArrayDeque<>(starts);
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            for (int[] step : STEPS) {
                int y = cell[0] + step[0], x = cell[1] + step[1];
                if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
                if (canEnter[y][x] && !reached[y][x]) {
                    // Marked now, so that no other neighbour pushes it.
                    reached[y][x] = true;
                    stack.push(new int[] {y, x});
                }
            }
        }
        return reached;
    }
}
