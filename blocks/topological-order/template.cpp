using Arrows = vector<pair<int, int>>;

optional<vector<int>> topological(int count, const Arrows& arrows) {
    vector<vector<int>> after(count);
    vector<int> missing(count);
    for (auto [first, second] : arrows) {
        after[first].push_back(second);
        missing[second]++;
    }
    vector<int> order;
    for (int node = 0; node < count; node++) {
        if (missing[node] == 0) order.push_back(node);
    }
    // The order doubles as the queue. A node on a cycle never joins it.
    for (int i = 0; i < ssize(order); i++) {
        for (int other : after[order[i]]) {
            if (--missing[other] == 0) order.push_back(other);
        }
    }
    if (ssize(order) < count) return nullopt;
    return order;
}
