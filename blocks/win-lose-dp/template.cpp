bool firstPlayerWins(int n, const vector<int>& moves) {
    vector<bool> wins(n + 1);
    for (int heap = 1; heap <= n; heap++) {
        for (int move : moves) {
            // One move that leaves a losing heap is enough.
            if (move <= heap && !wins[heap - move]) wins[heap] = true;
        }
    }
    return wins[n];
}
