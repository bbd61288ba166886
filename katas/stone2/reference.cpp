class Solution {
public:
    int stoneGameII(vector<int>& piles) {
        int n = piles.size();
        // share[i][m] is what the mover gets from pile i on, with M = m.
        vector<vector<int>> share(n + 1, vector<int>(n + 1));
        int suffix = 0;
        for (int i = n - 1; i >= 0; i--) {
            suffix += piles[i];
            for (int m = 1; m <= n; m++) {
                int least = suffix;
                for (int x = 1; x <= 2 * m && i + x <= n; x++) {
                    least = min(least, share[i + x][max(m, x)]);
                }
                // You get all that the opponent does not.
                share[i][m] = suffix - least;
            }
        }
        return share[0][1];
    }
};
