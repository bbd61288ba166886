bool splitsIntoRuns(vector<int> cards, int size) {
    unordered_map<int, int> left;
    for (int card : cards) left[card]++;
    sort(cards.begin(), cards.end());
    for (int first : cards) {
        if (left[first] == 0) continue;
        // The smallest card has no choice: it must begin a run.
        for (int card = first; card < first + size; card++) {
            if (--left[card] < 0) return false;
        }
    }
    return true;
}
