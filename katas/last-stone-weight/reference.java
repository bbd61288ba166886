class Solution {
    public int lastStoneWeight(int[] stones) {
        Queue<Integer> heap = new PriorityQueue<>(Comparator.reverseOrder());
        for (int weight : stones) heap.add(weight);
        while (heap.size() > 1) {
            int heaviest = heap.poll(), second = heap.poll();
            // A stone of weight 0 harms nothing, and saves the empty case.
            heap.add(heaviest - second);
        }
        return heap.peek();
    }
}
