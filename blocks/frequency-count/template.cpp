bool sameItems(const vector<int>& first, const vector<int>& second) {
    unordered_map<int, int> surplus;
    for (int item : first) surplus[item]++;
    for (int item : second) surplus[item]--;
    // A count below 0 is an extra in second, so it fails too.
    for (auto [item, count] : surplus) {
        if (count != 0) return false;
    }
    return true;
}
