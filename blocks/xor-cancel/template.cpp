int oddOneOut(const vector<int>& items, const vector<int>& expected = {}) {
    int unpaired = 0;
    // Whatever occurs twice across the two lists cancels.
    for (int value : items) unpaired ^= value;
    for (int value : expected) unpaired ^= value;
    return unpaired;
}
