int longestCommon(const string& a, const string& b) {
    int m = a.size(), n = b.size();
    // best[i][j] is for the first i letters of a and the first j of b.
    vector<vector<int>> best(m + 1, vector<int>(n + 1));
    for (int i = 1; i <= m; i++) {
        for (int j = 1; j <= n; j++) {
            if (a[i - 1] == b[j - 1]) {
                best[i][j] = best[i - 1][j - 1] + 1;
            } else {
                best[i][j] = max(best[i - 1][j], best[i][j - 1]);
            }
        }
    }
    return best[m][n];
}
