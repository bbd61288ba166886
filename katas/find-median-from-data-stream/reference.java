class MedianFinder {
    Queue<Integer> lower = new PriorityQueue<>(Comparator.reverseOrder());
    Queue<Integer> upper = new PriorityQueue<>();

    public void addNum(int num) {
        // Passing the largest up keeps all of lower at or below upper.
        lower.add(num);
        upper.add(lower.poll());
        if (upper.size() > lower.size()) lower.add(upper.poll());
    }

    public double findMedian() {
        if (lower.size() > upper.size()) return lower.peek();
        return (lower.peek() + upper.peek()) / 2.0;
    }
}
