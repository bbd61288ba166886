int leastSpeed(const vector<int>& jobs, int hours) {
    auto isEnough = [&](long long speed) {
        long long needed = 0;
        for (int job : jobs) needed += (job + speed - 1) / speed;
        return needed <= hours;
    };
    // high is always enough, and nothing below low is.
    int low = 1, high = *max_element(jobs.begin(), jobs.end());
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (isEnough(middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
