class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int low = 0, high = matrix.length * matrix[0].length - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (cell(matrix, middle) < target) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return cell(matrix, low) == target;
    }

    // Row after row, the cells are one sorted list.
    private int cell(int[][] matrix, int index) {
        int columns = matrix[0].length;
        return matrix[index / columns][index % columns];
    }
}
