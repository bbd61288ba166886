class MinStack {
    private record Item(int value, int least) {}

    private final Deque<Item> items = new ArrayDeque<>();

    public void push(int val) {
        // What lies below cannot change, so this minimum stays true.
        int least = items.isEmpty() ? val : Math.min(val, getMin());
        items.push(new Item(val, least));
    }

    public void pop() {
        items.pop();
    }

    public int top() {
        return items.peek().value();
    }

    public int getMin() {
        return items.peek().least();
    }
}
