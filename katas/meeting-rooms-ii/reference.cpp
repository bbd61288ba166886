class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        vector<pair<int, int>> events;
        for (const auto& interval : intervals) {
            events.emplace_back(interval[0], 1);
            events.emplace_back(interval[1], -1);
        }
        // On a tie -1 sorts first, so a room is freed before it is needed.
        sort(events.begin(), events.end());
        int running = 0, most = 0;
        for (auto [time, change] : events) {
            running += change;
            most = max(most, running);
        }
        return most;
    }
};
