int mostAtOnce(const vector<pair<int, int>>& intervals) {
    vector<pair<int, int>> events;
    for (auto [start, end] : intervals) {
        events.emplace_back(start, 1);
        events.emplace_back(end, -1);
    }
    // On a tie -1 sorts first, so intervals that touch do not overlap.
    sort(events.begin(), events.end());
    int running = 0, most = 0;
    for (auto [time, change] : events) {
        running += change;
        most = max(most, running);
    }
    return most;
}
