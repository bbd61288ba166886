using Grid = vector<vector<bool>>;
constexpr int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

Grid flood(const Grid& canEnter, const vector<pair<int, int>>& starts) {
    int rows = canEnter.size(), columns = canEnter[0].size();
    Grid reached(rows, vector<bool>(columns));
    for (auto [r, c] : starts) reached[r][c] = true;
    auto stack = starts;
    while (!stack.empty()) {
        auto [r, c] = stack.back();
        stack.pop_back();
        for (auto [dr, dc] : steps) {
            int y = r + dr, x = c + dc;
            if (y < 0 || y >= rows || x < 0 || x >= columns) continue;
            if (canEnter[y][x] && !reached[y][x]) {
                // Marked now, so that no other neighbour pushes it.
                reached[y][x] = true;
                stack.emplace_back(y, x);
            }
        }
    }
    return reached;
}
