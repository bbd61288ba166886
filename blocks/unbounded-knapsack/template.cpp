int fewestItems(const vector<int>& items, int target) {
    int unreachable = target + 1;
    vector<int> fewest(target + 1, unreachable);
    fewest[0] = 0;
    for (int item : items) {
        // Going upwards lets an item be used again.
        for (int amount = item; amount <= target; amount++) {
            fewest[amount] = min(fewest[amount], fewest[amount - item] + 1);
        }
    }
    return fewest[target] == unreachable ? -1 : fewest[target];
}
