int leadOfFirstPlayer(const vector<int>& points) {
    int n = points.size();
    // lead[right] is the mover's lead on the range left to right.
    vector<int> lead = points;
    for (int left = n - 1; left >= 0; left--) {
        for (int right = left + 1; right < n; right++) {
            // The opponent's lead on what is left counts against you.
            int takeLeft = points[left] - lead[right];
            int takeRight = points[right] - lead[right - 1];
            lead[right] = max(takeLeft, takeRight);
        }
    }
    return lead.back();
}
