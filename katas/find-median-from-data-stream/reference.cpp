class MedianFinder {
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<>> upper;

public:
    void addNum(int num) {
        // Passing the largest up keeps all of lower at or below upper.
        lower.push(num);
        upper.push(lower.top());
        lower.pop();
        if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
    }

    double findMedian() {
        if (lower.size() > upper.size()) return lower.top();
        return (lower.top() + upper.top()) / 2.0;
    }
};
