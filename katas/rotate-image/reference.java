class Solution {
    public void rotate(int[][] matrix) {
        // Two reflections make a turn: top to bottom, then the diagonal.
        Collections.reverse(Arrays.asList(matrix));
        for (int r = 0; r < matrix.length; r++) {
            for (int c = 0; c < r; c++) {
                int held = matrix[r][c];
                matrix[r][c] = matrix[c][r];
                matrix[c][r] = held;
            }
        }
    }
}
