vector<int> kLargest(const vector<int>& items, int k) {
    // A min-heap, so the weakest is on top, ready to be dropped.
    priority_queue<int, vector<int>, greater<>> kept;
    for (int item : items) {
        kept.push(item);
        if (ssize(kept) > k) kept.pop();
    }
    vector<int> largest;
    for (; !kept.empty(); kept.pop()) largest.push_back(kept.top());
    return largest;
}
