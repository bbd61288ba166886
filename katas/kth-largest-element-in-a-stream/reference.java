class KthLargest {
    private final int k;
    private final Queue<Integer> largest = new PriorityQueue<>();

    public KthLargest(int k, int[] nums) {
        this.k = k;
        for (int value : nums) add(value);
    }

    public int add(int val) {
        largest.add(val);
        // A number that falls out of the top k can never come back.
        if (largest.size() > k) largest.poll();
        return largest.peek();
    }
}
