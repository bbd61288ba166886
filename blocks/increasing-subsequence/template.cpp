int longestRise(const vector<int>& items) {
    // tails[k] is the smallest end of a rising chain of k + 1 items.
    vector<int> tails;
    for (int item : items) {
        auto at = lower_bound(tails.begin(), tails.end(), item);
        if (at == tails.end()) {
            tails.push_back(item);
        } else {
            *at = item;
        }
    }
    return tails.size();
}
