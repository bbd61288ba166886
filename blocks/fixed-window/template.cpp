int bestWindowSum(const vector<int>& numbers, int k) {
    int window = accumulate(numbers.begin(), numbers.begin() + k, 0);
    int best = window;
    for (int i = k; i < ssize(numbers); i++) {
        // One item enters and one leaves; the rest are shared.
        window += numbers[i] - numbers[i - k];
        best = max(best, window);
    }
    return best;
}
