class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int rows = matrix.size(), columns = matrix[0].size();
        // Row after row, the cells are one sorted list.
        auto cell = [&](int index) {
            return matrix[index / columns][index % columns];
        };
        int low = 0, high = rows * columns - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (cell(middle) < target) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return cell(low) == target;
    }
};
