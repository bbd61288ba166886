class Solution {
    static constexpr int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

public:
    void solve(vector<vector<char>>& board) {
        int rows = board.size(), columns = board[0].size();
        vector<pair<int, int>> stack;
        for (int r = 0; r < rows; r++) {
            stack.emplace_back(r, 0);
            stack.emplace_back(r, columns - 1);
        }
        for (int c = 0; c < columns; c++) {
            stack.emplace_back(0, c);
            stack.emplace_back(rows - 1, c);
        }
        while (!stack.empty()) {
            auto [r, c] = stack.back();
            stack.pop_back();
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (board[r][c] != 'O') continue;
            // Reached from the border, so it is safe.
            board[r][c] = 'S';
            for (auto [dr, dc] : steps) stack.emplace_back(r + dr, c + dc);
        }
        for (auto& row : board) {
            for (char& cell : row) cell = cell == 'S' ? 'O' : 'X';
        }
    }
};
