int bestOrder(int n, const function<int(int, int, int)>& gain) {
    vector<vector<int>> best(n, vector<int>(n));
    for (int left = n - 1; left >= 0; left--) {
        for (int right = left + 2; right < n; right++) {
            int most = INT_MIN;
            for (int k = left + 1; k < right; k++) {
                // k goes last, so its two sides are independent.
                int sides = best[left][k] + best[k][right];
                most = max(most, sides + gain(left, k, right));
            }
            best[left][right] = most;
        }
    }
    return best[0][n - 1];
}
