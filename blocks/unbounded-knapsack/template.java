class UnboundedKnapsack {
    static int fewestItems(int[] items, int target) {
        int unreachable = target + 1;
        int[] fewest = new int[target + 1];
        Arrays.fill(fewest, unreachable);
        fewest[0] = 0;
        for (int item : items) {
            // Going upwards lets an item be used again.
            for (int amount = item; amount <= target; amount++) {
                int withItem = fewest[amount - item] + 1;
                fewest[amount] = Math.min(fewest[amount], withItem);
            }
        }
        return fewest[target] == unreachable ? -1 : fewest[target];
    }
}
