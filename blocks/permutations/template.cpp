vector<vector<int>> arrangements(const vector<int>& items) {
    vector<vector<int>> found;
    vector<int> path;
    vector<bool> used(items.size());
    function<void()> search = [&] {
        if (path.size() == items.size()) {
            found.push_back(path);
            return;
        }
        // No start index: any item not yet placed may come next.
        for (int i = 0; i < ssize(items); i++) {
            if (used[i]) continue;
            used[i] = true;
            path.push_back(items[i]);
            search();
            path.pop_back();
            used[i] = false;
        }
    };
    search();
    return found;
}
