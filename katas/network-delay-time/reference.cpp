class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> links(n + 1);
        for (const auto& link : times) {
            links[link[0]].emplace_back(link[1], link[2]);
        }
        unordered_set<int> settled;
        using Arrival = pair<int, int>;
        priority_queue<Arrival, vector<Arrival>, greater<>> arrivals;
        arrivals.emplace(0, k);
        while (!arrivals.empty()) {
            auto [time, node] = arrivals.top();
            arrivals.pop();
            if (settled.contains(node)) continue;
            // Every other arrival is no earlier, so none can beat this one.
            settled.insert(node);
            if (ssize(settled) == n) return time;
            for (auto [target, delay] : links[node]) {
                arrivals.emplace(time + delay, target);
            }
        }
        return -1;
    }
};
