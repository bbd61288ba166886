class Solution {
public:
    bool canAttendMeetings(vector<vector<int>>& intervals) {
        // In order of start, any clash shows up between two neighbours.
        sort(intervals.begin(), intervals.end());
        for (int i = 1; i < ssize(intervals); i++) {
            const auto &earlier = intervals[i - 1], &later = intervals[i];
            if (earlier[1] > later[0]) return false;
        }
        return true;
    }
};
