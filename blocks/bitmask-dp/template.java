class BitmaskDp {
    static int cheapestAssignment(int[][] cost) {
        return best(cost, 0, new Integer[1 << cost.length]);
    }

    private static int best(int[][] cost, int used, Integer[] memo) {
        // The row follows from the set, so it adds no states.
        int row = Integer.bitCount(used);
        if (row == cost.length) return 0;
        if (memo[used] != null) return memo[used];
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < cost.length; i++) {
            if ((used >> i & 1) == 1) continue;
            int rest = best(cost, used | 1 << i, memo);
            least = Math.min(least, cost[row][i] + rest);
        }
        memo[used] = least;
        return least;
    }
}
