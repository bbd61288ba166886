class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        // Two reflections make a turn: top to bottom, then the diagonal.
        reverse(matrix.begin(), matrix.end());
        for (int r = 0; r < ssize(matrix); r++) {
            for (int c = 0; c < r; c++) swap(matrix[r][c], matrix[c][r]);
        }
    }
};
