class Solution {
    public int[][] kClosest(int[][] points, int k) {
        // The furthest is on top, ready to be dropped.
        Comparator<int[]> furthestFirst = (a, b) -> squared(b) - squared(a);
        Queue<int[]> nearest = new PriorityQueue<>(furthestFirst);
        for (int[] point : points) {
            nearest.add(point);
            if (nearest.size() > k) nearest.poll();
        }
        return nearest.toArray(new int[0][]);
    }

    private int squared(int[] point) {
        return point[0] * point[0] + point[1] * point[1];
    }
}
