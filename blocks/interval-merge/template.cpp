vector<pair<int, int>> merge(vector<pair<int, int>> intervals) {
    sort(intervals.begin(), intervals.end());
    vector<pair<int, int>> merged;
    for (auto [start, end] : intervals) {
        // In order of start, only the last one can still be reached.
        if (!merged.empty() && start <= merged.back().second) {
            merged.back().second = max(merged.back().second, end);
        } else {
            merged.emplace_back(start, end);
        }
    }
    return merged;
}
