using Steps = unordered_map<int, int>;
using Neighbours = function<vector<int>(int)>;

Steps distances(const vector<int>& sources, const Neighbours& neighbours) {
    Steps steps;
    for (int source : sources) steps[source] = 0;
    deque<int> queue(sources.begin(), sources.end());
    while (!queue.empty()) {
        int state = queue.front();
        queue.pop_front();
        for (int other : neighbours(state)) {
            // Nearer states go first, so the first visit is the best.
            if (!steps.contains(other)) {
                steps[other] = steps[state] + 1;
                queue.push_back(other);
            }
        }
    }
    return steps;
}
