vector<int> eulerPath(int start, vector<vector<int>> onward) {
    vector<int> stack = {start}, path;
    while (!stack.empty()) {
        auto& targets = onward[stack.back()];
        if (!targets.empty()) {
            stack.push_back(targets.back());
            targets.pop_back();
        } else {
            // Stuck, so this node is the last of those not yet placed.
            path.push_back(stack.back());
            stack.pop_back();
        }
    }
    reverse(path.begin(), path.end());
    return path;
}
