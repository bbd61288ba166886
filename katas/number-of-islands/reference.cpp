class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int r = 0; r < ssize(grid); r++) {
            for (int c = 0; c < ssize(grid[0]); c++) {
                // Counted islands are gone, so any land is a new one.
                if (grid[r][c] == '1') {
                    islands++;
                    sink(grid, r, c);
                }
            }
        }
        return islands;
    }

private:
    static constexpr int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    void sink(vector<vector<char>>& grid, int row, int column) {
        int rows = grid.size(), columns = grid[0].size();
        grid[row][column] = '0';
        vector<pair<int, int>> stack = {{row, column}};
        while (!stack.empty()) {
            auto [r, c] = stack.back();
            stack.pop_back();
            for (auto [dr, dc] : steps) {
                int y = r + dr, x = c + dc;
                if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
                if (grid[y][x] == '1') {
                    grid[y][x] = '0';
                    stack.emplace_back(y, x);
                }
            }
        }
    }
};
