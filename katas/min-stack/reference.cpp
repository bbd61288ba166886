class MinStack {
    struct Item {
        int value, least;
    };
    stack<Item> items;

public:
    void push(int val) {
        // What lies below cannot change, so this minimum stays true.
        int least = items.empty() ? val : min(val, getMin());
        items.push({val, least});
    }

    void pop() { items.pop(); }

    int top() { return items.top().value; }

    int getMin() { return items.top().least; }
};
