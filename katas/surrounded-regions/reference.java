class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public void solve(char[][] board) {
        int rows = board.length, columns = board[0].length;
        Deque<int[]> stack = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            stack.push(new int[] {r, 0});
            stack.push(new int[] {r, columns - 1});
        }
        for (int c = 0; c < columns; c++) {
            stack.push(new int[] {0, c});
            stack.push(new int[] {rows - 1, c});
        }
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            int r = cell[0], c = cell[1];
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (board[r][c] != 'O') continue;
            // Reached from the border, so it is safe.
            board[r][c] = 'S';
            for (int[] step : STEPS) {
                stack.push(new int[] {r + step[0], c + step[1]});
            }
        }
        for (char[] row : board) {
            for (int c = 0; c < columns; c++) {
                row[c] = row[c] == 'S' ? 'O' : 'X';
            }
        }
    }
}
