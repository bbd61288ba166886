class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals,
                            vector<int>& queries) {
        sort(intervals.begin(), intervals.end());
        vector<int> order(queries.size()), sizes(queries.size());
        iota(order.begin(), order.end(), 0);
        auto byQuery = [&](int a, int b) { return queries[a] < queries[b]; };
        sort(order.begin(), order.end(), byQuery);
        using Span = pair<int, int>;
        priority_queue<Span, vector<Span>, greater<>> opened;
        int i = 0;
        for (int index : order) {
            int query = queries[index];
            for (; i < ssize(intervals) && intervals[i][0] <= query; i++) {
                int left = intervals[i][0], right = intervals[i][1];
                opened.emplace(right - left + 1, right);
            }
            // Queries only rise, so an interval that has closed stays closed.
            while (!opened.empty() && opened.top().second < query) {
                opened.pop();
            }
            sizes[index] = opened.empty() ? -1 : opened.top().first;
        }
        return sizes;
    }
};
