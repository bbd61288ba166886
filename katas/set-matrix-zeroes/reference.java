class Solution {
    public void setZeroes(int[][] matrix) {
        int rows = matrix.length, columns = matrix[0].length;
        boolean clearFirstRow = false;
        for (int value : matrix[0]) clearFirstRow |= value == 0;
        for (int r = 1; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                // Both must become 0 anyway, so they can be the marks.
                if (matrix[r][c] == 0) matrix[r][0] = matrix[0][c] = 0;
            }
        }
        for (int r = 1; r < rows; r++) {
            // From the right, so that the row's mark is overwritten last.
            for (int c = columns - 1; c >= 0; c--) {
                if (matrix[r][0] == 0 || matrix[0][c] == 0) matrix[r][c] = 0;
            }
        }
        if (clearFirstRow) Arrays.fill(matrix[0], 0);
    }
}
