class Solution {
    static constexpr int empty = INT_MAX;
    static constexpr int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        int rows = rooms.size(), columns = rooms[0].size();
        deque<pair<int, int>> queue;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (rooms[r][c] == 0) queue.emplace_back(r, c);
            }
        }
        while (!queue.empty()) {
            auto [r, c] = queue.front();
            queue.pop_front();
            for (auto [dr, dc] : steps) {
                int y = r + dr, x = c + dc;
                if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
                if (rooms[y][x] == empty) {
                    // Nearer cells leave the queue first, so this is final.
                    rooms[y][x] = rooms[r][c] + 1;
                    queue.emplace_back(y, x);
                }
            }
        }
    }
};
