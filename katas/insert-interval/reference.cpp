class Solution {
public:
    vector<vector<int>> insert(vector<vector<int>>& intervals,
                               vector<int>& newInterval) {
        int start = newInterval[0], end = newInterval[1];
        vector<vector<int>> left, right;
        for (const auto& interval : intervals) {
            if (interval[1] < start) {
                left.push_back(interval);
            } else if (interval[0] > end) {
                right.push_back(interval);
            } else {
                // On neither side, so it shares a point with the new one.
                start = min(start, interval[0]);
                end = max(end, interval[1]);
            }
        }
        left.push_back({start, end});
        left.insert(left.end(), right.begin(), right.end());
        return left;
    }
};
