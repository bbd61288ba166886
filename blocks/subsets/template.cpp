vector<vector<int>> selections(vector<int> items) {
    sort(items.begin(), items.end());
    vector<vector<int>> found;
    vector<int> path;
    function<void(int)> search = [&](int start) {
        found.push_back(path);
        for (int i = start; i < ssize(items); i++) {
            if (i > start && items[i] == items[i - 1]) continue;
            path.push_back(items[i]);
            // Only ever forwards, so each selection is met in one order.
            search(i + 1);
            path.pop_back();
        }
    };
    search(0);
    return found;
}
