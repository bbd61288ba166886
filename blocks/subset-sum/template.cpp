long long countSubsets(const vector<int>& items, int target) {
    vector<long long> ways(target + 1);
    ways[0] = 1;
    for (int item : items) {
        // Going downwards uses each item at most once.
        for (int total = target; total >= item; total--) {
            ways[total] += ways[total - item];
        }
    }
    return ways[target];
}
