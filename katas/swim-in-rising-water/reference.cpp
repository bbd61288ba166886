class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

public:
    int swimInWater(vector<vector<int>>& grid) {
        int n = grid.size();
        vector seen(n, vector<bool>(n));
        seen[0][0] = true;
        using Offer = tuple<int, int, int>;
        priority_queue<Offer, vector<Offer>, greater<>> shore;
        shore.emplace(grid[0][0], 0, 0);
        while (true) {
            auto [level, r, c] = shore.top();
            shore.pop();
            if (r == n - 1 && c == n - 1) return level;
            for (auto [dr, dc] : steps) {
                int y = r + dr, x = c + dc;
                if (0 <= y && y < n && 0 <= x && x < n && !seen[y][x]) {
                    // Levels only rise, so a cell's first offer is its best.
                    seen[y][x] = true;
                    shore.emplace(max(level, grid[y][x]), y, x);
                }
            }
        }
    }
};
