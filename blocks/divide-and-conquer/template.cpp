vector<int> mergeSort(const vector<int>& items) {
    if (items.size() <= 1) return items;
    int half = items.size() / 2;
    auto left = mergeSort(vector<int>(items.begin(), items.begin() + half));
    auto right = mergeSort(vector<int>(items.begin() + half, items.end()));
    vector<int> merged;
    int i = 0;
    for (int item : right) {
        // Both halves are sorted, so i never has to go back.
        while (i < half && left[i] <= item) merged.push_back(left[i++]);
        merged.push_back(item);
    }
    merged.insert(merged.end(), left.begin() + i, left.end());
    return merged;
}
