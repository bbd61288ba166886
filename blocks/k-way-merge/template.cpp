vector<int> merged(const vector<vector<int>>& rows) {
    using Front = tuple<int, int, int>;
    priority_queue<Front, vector<Front>, greater<>> fronts;
    for (int r = 0; r < ssize(rows); r++) {
        if (!rows[r].empty()) fronts.emplace(rows[r][0], r, 0);
    }
    vector<int> values;
    while (!fronts.empty()) {
        auto [value, r, c] = fronts.top();
        fronts.pop();
        values.push_back(value);
        // Only this row has a new front; the others stand as they were.
        if (c + 1 < ssize(rows[r])) fronts.emplace(rows[r][c + 1], r, c + 1);
    }
    return values;
}
