class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

public:
    int orangesRotting(vector<vector<int>>& grid) {
        int rows = grid.size(), columns = grid[0].size();
        vector<pair<int, int>> layer;
        int fresh = 0, minutes = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (grid[r][c] == 1) fresh++;
                if (grid[r][c] == 2) layer.emplace_back(r, c);
            }
        }
        while (fresh > 0 && !layer.empty()) {
            // What turns now waits a round to spread, so a round is a minute.
            vector<pair<int, int>> following;
            for (auto [r, c] : layer) {
                for (auto [dr, dc] : steps) {
                    int y = r + dr, x = c + dc;
                    if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
                    if (grid[y][x] == 1) {
                        grid[y][x] = 2;
                        following.emplace_back(y, x);
                    }
                }
            }
            layer.swap(following);
            fresh -= ssize(layer);
            minutes++;
        }
        return fresh > 0 ? -1 : minutes;
    }
};
