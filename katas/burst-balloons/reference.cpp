class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int n = nums.size() + 2;
        vector<int> row(n, 1);
        copy(nums.begin(), nums.end(), row.begin() + 1);
        // best[left][right] is for the balloons strictly between the two.
        vector<vector<int>> best(n, vector<int>(n));
        for (int left = n - 1; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                // The last to burst has the two ends as its neighbours.
                int ends = row[left] * row[right];
                for (int last = left + 1; last < right; last++) {
                    int sides = best[left][last] + best[last][right];
                    int earned = sides + ends * row[last];
                    best[left][right] = max(best[left][right], earned);
                }
            }
        }
        return best[0][n - 1];
    }
};
