class SubsetSum {
    static long countSubsets(int[] items, int target) {
        long[] ways = new long[target + 1];
        ways[0] = 1;
        for (int item : items) {
            // Going downwards uses each item at most once.
            for (int total = target; total >= item; total--) {
                ways[total] += ways[total - item];
            }
        }
        return ways[target];
    }
}
