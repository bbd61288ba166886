class Solution {
public:
    int stoneGameVIII(vector<int>& stones) {
        int prefix = accumulate(stones.begin(), stones.end(), 0);
        int lead = prefix;
        for (int i = ssize(stones) - 1; i >= 2; i--) {
            prefix -= stones[i];
            // Stop before stone i, or keep the best move that goes further.
            lead = max(lead, prefix - lead);
        }
        return lead;
    }
};
