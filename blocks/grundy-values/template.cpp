bool firstPlayerWins(const vector<int>& heaps, const vector<int>& moves) {
    int largest = *max_element(heaps.begin(), heaps.end());
    vector<int> grundy(largest + 1);
    for (int heap = 1; heap <= largest; heap++) {
        unordered_set<int> reached;
        for (int move : moves) {
            if (move <= heap) reached.insert(grundy[heap - move]);
        }
        // The mex: count up to the first value that no move reaches.
        while (reached.contains(grundy[heap])) grundy[heap]++;
    }
    int total = 0;
    for (int heap : heaps) total ^= grundy[heap];
    return total != 0;
}
