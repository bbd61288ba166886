class Solution {
public:
    int stoneGameV(vector<int>& stoneValue) {
        int n = stoneValue.size();
        vector<int> prefix(n + 1);
        partial_sum(stoneValue.begin(), stoneValue.end(), prefix.begin() + 1);
        // The best sum + score of any prefix (suffix) of stones i to j - 1.
        vector<vector<int>> keepLeft(n + 1, vector<int>(n + 1));
        auto keepRight = keepLeft;
        int best = 0;
        for (int i = n - 1; i >= 0; i--) {
            int cut = i;
            for (int j = i + 1; j <= n; j++) {
                int total = prefix[j] - prefix[i];
                while (2 * (prefix[cut + 1] - prefix[i]) <= total) cut++;
                // Cuts up to here keep the left; later ones keep the right.
                bool tie = 2 * (prefix[cut] - prefix[i]) == total;
                int rightFrom = tie ? cut : cut + 1;
                best = max(keepLeft[i][cut], keepRight[rightFrom][j]);
                keepLeft[i][j] = max(keepLeft[i][j - 1], total + best);
                keepRight[i][j] = max(keepRight[i + 1][j], total + best);
            }
        }
        return best;
    }
};
