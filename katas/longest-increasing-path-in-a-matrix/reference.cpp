class Solution {
    using Cells = vector<pair<int, int>>;
    static constexpr int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        int rows = matrix.size(), columns = matrix[0].size();
        auto larger = [&](int r, int c) {
            Cells found;
            for (auto [dr, dc] : steps) {
                int y = r + dr, x = c + dc;
                if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
                if (matrix[y][x] > matrix[r][c]) found.emplace_back(y, x);
            }
            return found;
        };
        vector smaller(rows, vector<int>(columns));
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                for (auto [y, x] : larger(r, c)) smaller[y][x]++;
            }
        }
        Cells layer;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (smaller[r][c] == 0) layer.emplace_back(r, c);
            }
        }
        int layers = 0;
        while (!layer.empty()) {
            Cells following;
            for (auto [r, c] : layer) {
                for (auto [y, x] : larger(r, c)) {
                    // A cell waits for the longest path that leads to it.
                    if (--smaller[y][x] == 0) following.emplace_back(y, x);
                }
            }
            layer.swap(following);
            layers++;
        }
        return layers;
    }
};
