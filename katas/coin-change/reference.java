class Solution {
    public int coinChange(int[] coins, int amount) {
        // Above any real count, yet safe to add 1 to.
        int impossible = amount + 1;
        int[] fewest = new int[amount + 1];
        Arrays.fill(fewest, impossible);
        fewest[0] = 0;
        for (int coin : coins) {
            // Going upwards lets a coin be used again.
            for (int total = coin; total <= amount; total++) {
                int withCoin = fewest[total - coin] + 1;
                fewest[total] = Math.min(fewest[total], withCoin);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
}
