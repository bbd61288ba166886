class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), columns = heights[0].size();
        auto climb = [&](int shoreRow, int shoreColumn) {
            vector<pair<int, int>> stack;
            for (int c = 0; c < columns; c++) stack.push_back({shoreRow, c});
            for (int r = 0; r < rows; r++) stack.push_back({r, shoreColumn});
            vector reached(rows, vector<bool>(columns));
            for (auto [r, c] : stack) reached[r][c] = true;
            while (!stack.empty()) {
                auto [r, c] = stack.back();
                stack.pop_back();
                for (auto [dr, dc] : steps) {
                    int y = r + dr, x = c + dc;
                    if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
                    // A cell that is no lower can drain through this one.
                    if (!reached[y][x] && heights[y][x] >= heights[r][c]) {
                        reached[y][x] = true;
                        stack.push_back({y, x});
                    }
                }
            }
            return reached;
        };
        auto pacific = climb(0, 0), atlantic = climb(rows - 1, columns - 1);
        vector<vector<int>> both;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (pacific[r][c] && atlantic[r][c]) both.push_back({r, c});
            }
        }
        return both;
    }
};
