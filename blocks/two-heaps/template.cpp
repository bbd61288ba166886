struct Halves {
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<>> upper;

    void add(int number) {
        // Passing the largest up keeps all of lower at or below upper.
        lower.push(number);
        upper.push(lower.top());
        lower.pop();
        if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
    }
};
