class Solution {
public:
    int eraseOverlapIntervals(vector<vector<int>>& intervals) {
        // The one that ends first leaves the most room for the rest.
        auto byEnd = [](const auto& a, const auto& b) { return a[1] < b[1]; };
        sort(intervals.begin(), intervals.end(), byEnd);
        int freeFrom = INT_MIN, removed = 0;
        for (const auto& interval : intervals) {
            int start = interval[0], end = interval[1];
            if (start >= freeFrom) {
                freeFrom = end;
            } else {
                removed++;
            }
        }
        return removed;
    }
};
