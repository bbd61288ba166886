int bestWithoutNeighbours(const vector<int>& values) {
    int before = 0, best = 0;
    for (int value : values) {
        // Split by the last decision: each case is a shorter prefix.
        int leave = best, take = before + value;
        before = best;
        best = max(leave, take);
    }
    return best;
}
