optional<int> firstRepeat(const vector<int>& items) {
    unordered_set<int> seen;
    for (int item : items) {
        // Adding fails when the item is already there.
        if (!seen.insert(item).second) return item;
    }
    return nullopt;
}
