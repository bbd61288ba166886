class Solution {
public:
    int stoneGameVII(vector<int>& stones) {
        int n = stones.size();
        // In round i, lead[j] is the mover's lead on stones i to j.
        vector<int> lead(n);
        for (int i = n - 1; i >= 0; i--) {
            int total = stones[i];
            for (int j = i + 1; j < n; j++) {
                total += stones[j];
                // Score what remains, minus the opponent's lead on it.
                int dropLeft = total - stones[i] - lead[j];
                int dropRight = total - stones[j] - lead[j - 1];
                lead[j] = max(dropLeft, dropRight);
            }
        }
        return lead[n - 1];
    }
};
