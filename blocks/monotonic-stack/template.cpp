// The index of each item's next larger one, or -1.
vector<int> nextLarger(const vector<int>& numbers) {
    vector<int> answer(numbers.size(), -1);
    stack<int> waiting;
    for (int i = 0; i < ssize(numbers); i++) {
        // The smallest waiting items are on top, so this one answers those.
        while (!waiting.empty() && numbers[waiting.top()] < numbers[i]) {
            answer[waiting.top()] = i;
            waiting.pop();
        }
        waiting.push(i);
    }
    return answer;
}
