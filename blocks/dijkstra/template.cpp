using Edges = vector<vector<pair<int, int>>>;
using Offer = pair<int, int>;

unordered_map<int, int> cheapest(int start, const Edges& edges) {
    unordered_map<int, int> settled;
    priority_queue<Offer, vector<Offer>, greater<>> offers;
    offers.emplace(0, start);
    while (!offers.empty()) {
        auto [cost, node] = offers.top();
        offers.pop();
        if (settled.contains(node)) continue;
        // Every other offer is at least as dear, so this cost is final.
        settled[node] = cost;
        for (auto [other, price] : edges[node]) {
            offers.emplace(cost + price, other);
        }
    }
    return settled;
}
