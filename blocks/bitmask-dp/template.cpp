int cheapestAssignment(const vector<vector<int>>& cost) {
    int n = cost.size();
    vector<optional<int>> memo(1 << n);
    function<int(unsigned)> best = [&](unsigned used) {
        // The row follows from the set, so it adds no states.
        int row = popcount(used);
        if (row == n) return 0;
        if (memo[used].has_value()) return *memo[used];
        int least = INT_MAX;
        for (int i = 0; i < n; i++) {
            if (used >> i & 1) continue;
            least = min(least, cost[row][i] + best(used | 1 << i));
        }
        memo[used] = least;
        return least;
    };
    return best(0);
}
