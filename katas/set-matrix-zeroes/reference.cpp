class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int rows = matrix.size(), columns = matrix[0].size();
        bool clearFirstRow = count(matrix[0].begin(), matrix[0].end(), 0) > 0;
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
        if (clearFirstRow) fill(matrix[0].begin(), matrix[0].end(), 0);
    }
};
