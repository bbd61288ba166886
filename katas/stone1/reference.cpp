class Solution {
public:
    bool stoneGame(vector<int>& piles) {
        int n = piles.size();
        // In round i, lead[j] is the mover's lead on piles i to j.
        vector<int> lead = piles;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                // The opponent's lead on what is left counts against you.
                lead[j] = max(piles[i] - lead[j], piles[j] - lead[j - 1]);
            }
        }
        return lead[n - 1] > 0;
    }
};
