class Solution {
    public boolean isValidSudoku(char[][] board) {
        boolean[][] rows = new boolean[9][9];
        boolean[][] columns = new boolean[9][9];
        boolean[][] boxes = new boolean[9][9];
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] == '.') continue;
                int digit = board[r][c] - '1';
                // Each band of three rows holds three boxes.
                int b = r / 3 * 3 + c / 3;
                if (rows[r][digit] || columns[c][digit] || boxes[b][digit]) {
                    return false;
                }
                rows[r][digit] = columns[c][digit] = boxes[b][digit] = true;
            }
        }
        return true;
    }
}
