class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // Unsigned, as a count that is no part of the answer may overflow.
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        // Coins go on the outside, so each handful is built in one order.
        for (int coin : coins) {
            for (int total = coin; total <= amount; total++) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
};
