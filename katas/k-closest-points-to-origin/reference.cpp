class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        // The furthest is on top, ready to be dropped.
        priority_queue<tuple<int, int, int>> nearest;
        for (const auto& point : points) {
            int x = point[0], y = point[1];
            nearest.emplace(x * x + y * y, x, y);
            if (ssize(nearest) > k) nearest.pop();
        }
        vector<vector<int>> answer;
        for (; !nearest.empty(); nearest.pop()) {
            auto [squared, x, y] = nearest.top();
            answer.push_back({x, y});
        }
        return answer;
    }
};
