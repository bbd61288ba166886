int longestWithFewKinds(const vector<int>& items, int most) {
    unordered_map<int, int> counts;
    int left = 0, longest = 0;
    for (int right = 0; right < ssize(items); right++) {
        counts[items[right]]++;
        // Shrink only until the rule holds, so left never goes back.
        while (ssize(counts) > most) {
            if (--counts[items[left]] == 0) counts.erase(items[left]);
            left++;
        }
        longest = max(longest, right - left + 1);
    }
    return longest;
}
