vector<long long> rangeSums(const vector<int>& numbers,
                            const vector<pair<int, int>>& queries) {
    // before[i] is the sum of the first i numbers.
    vector<long long> before = {0};
    for (int number : numbers) before.push_back(before.back() + number);
    vector<long long> sums;
    for (auto [left, right] : queries) {
        sums.push_back(before[right + 1] - before[left]);
    }
    return sums;
}
