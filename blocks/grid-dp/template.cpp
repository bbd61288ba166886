long long countRoutes(const vector<vector<bool>>& blocked) {
    int n = blocked[0].size();
    vector<long long> routes(n);
    routes[0] = 1;
    for (const auto& row : blocked) {
        for (int column = 0; column < n; column++) {
            if (row[column]) {
                routes[column] = 0;
            } else if (column > 0) {
                // The old entry is the cell above; add the left one.
                routes[column] += routes[column - 1];
            }
        }
    }
    return routes.back();
}
