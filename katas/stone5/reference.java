class Solution {
    public int stoneGameV(int[] stoneValue) {
        int n = stoneValue.length;
        int[] prefix = new int[n + 1];
        for (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + stoneValue[i];
        // The best sum + score of any prefix (suffix) of stones i to j - 1.
        int[][] keepLeft = new int[n + 1][n + 1];
        int[][] keepRight = new int[n + 1][n + 1];
        int best = 0;
        for (int i = n - 1; i >= 0; i--) {
            int cut = i;
            for (int j = i + 1; j <= n; j++) {
                int total = prefix[j] - prefix[i];
                while (2 * (prefix[cut + 1] - prefix[i]) <= total) cut++;
                // Cuts up to here keep the left; later ones keep the right.
                boolean tie = 2 * (prefix[cut] - prefix[i]) == total;
                int rightFrom = tie ? cut : cut + 1;
                best = Math.max(keepLeft[i][cut], keepRight[rightFrom][j]);
                keepLeft[i][j] = Math.max(keepLeft[i][j - 1], total + best);
                keepRight[i][j] = Math.max(keepRight[i + 1][j], total + best);
            }
        }
        return best;
    }
}
