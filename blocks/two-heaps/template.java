class TwoHeaps {
    Queue<Integer> lower = new PriorityQueue<>(Comparator.reverseOrder());
    Queue<Integer> upper = new PriorityQueue<>();

    void add(int number) {
        // Passing the largest up keeps all of lower at or below upper.
        lower.add(number);
        upper.add(lower.poll());
        if (upper.size() > lower.size()) lower.add(upper.poll());
    }
}
