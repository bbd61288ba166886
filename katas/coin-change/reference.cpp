class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        // Above any real count, yet safe to add 1 to.
        int impossible = amount + 1;
        vector<int> fewest(amount + 1, impossible);
        fewest[0] = 0;
        for (int coin : coins) {
            // Going upwards lets a coin be used again.
            for (int total = coin; total <= amount; total++) {
                fewest[total] = min(fewest[total], fewest[total - coin] + 1);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
};
