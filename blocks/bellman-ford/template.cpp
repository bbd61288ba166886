using Edges = vector<array<int, 3>>;
constexpr int inf = INT_MAX;

vector<int> cheapest(int count, const Edges& edges, int start, int rounds) {
    vector<int> costs(count, inf);
    costs[start] = 0;
    for (int round = 0; round < rounds; round++) {
        // Reading old costs lets a round add only one edge to a route.
        vector<int> before = costs;
        for (auto [source, target, price] : edges) {
            if (before[source] == inf) continue;
            costs[target] = min(costs[target], before[source] + price);
        }
    }
    return costs;
}
