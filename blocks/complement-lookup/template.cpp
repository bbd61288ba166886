long long countPairs(const vector<int>& numbers, int target) {
    unordered_map<int, int> earlier;
    long long pairs = 0;
    for (int number : numbers) {
        // Look up before storing, so each pair is counted once.
        auto found = earlier.find(target - number);
        if (found != earlier.end()) pairs += found->second;
        earlier[number]++;
    }
    return pairs;
}
