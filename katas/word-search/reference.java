class Solution {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public boolean exist(char[][] board, String word) {
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                if (trace(board, word, r, c, 0)) return true;
            }
        }
        return false;
    }

    private boolean trace(char[][] board, String word, int r, int c, int k) {
        int rows = board.length, columns = board[0].length;
        if (r < 0 || r >= rows || c < 0 || c >= columns) return false;
        if (board[r][c] != word.charAt(k)) return false;
        if (k == word.length() - 1) return true;
        // Closed for this trace only: another may need the cell.
        board[r][c] = '#';
        boolean found = false;
        for (int[] step : STEPS) {
            found = trace(board, word, r + step[0], c + step[1], k + 1);
            if (found) break;
        }
        board[r][c] = word.charAt(k);
        return found;
    }
}
