optional<pair<int, int>> pairWithSum(const vector<int>& ordered, int target) {
    int left = 0, right = ssize(ordered) - 1;
    while (left < right) {
        int total = ordered[left] + ordered[right];
        if (total == target) return pair{left, right};
        // An end that misses with its best partner has no other.
        if (total < target) {
            left++;
        } else {
            right--;
        }
    }
    return nullopt;
}
