class IntervalDp {
    interface Gain {
        int of(int left, int k, int right);
    }

    static int bestOrder(int n, Gain gain) {
        int[][] best = new int[n][n];
        for (int left = n - 1; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                int most = Integer.MIN_VALUE;
                for (int k = left + 1; k < right; k++) {
                    // k goes last, so its two sides are independent.
                    int sides = best[left][k] + best[k][right];
                    most = Math.max(most, sides + gain.of(left, k, right));
                }
                best[left][right] = most;
            }
        }
        return best[0][n - 1];
    }
}
