vector<int> windowMaxima(const vector<int>& numbers, int k) {
    deque<int> falling;
    vector<int> maxima;
    for (int i = 0; i < ssize(numbers); i++) {
        // An older item that is no larger is never needed again.
        while (!falling.empty() && numbers[falling.back()] <= numbers[i]) {
            falling.pop_back();
        }
        falling.push_back(i);
        if (falling.front() == i - k) falling.pop_front();
        if (i >= k - 1) maxima.push_back(numbers[falling.front()]);
    }
    return maxima;
}
