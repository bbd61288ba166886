class Solution {
    public int maxCoins(int[] nums) {
        int n = nums.length + 2;
        int[] row = new int[n];
        row[0] = row[n - 1] = 1;
        System.arraycopy(nums, 0, row, 1, nums.length);
        // best[left][right] is for the balloons strictly between the two.
        int[][] best = new int[n][n];
        for (int left = n - 1; left >= 0; left--) {
            for (int right = left + 2; right < n; right++) {
                // The last to burst has the two ends as its neighbours.
                int ends = row[left] * row[right];
                for (int last = left + 1; last < right; last++) {
                    int sides = best[left][last] + best[last][right];
                    int earned = sides + ends * row[last];
                    best[left][right] = Math.max(best[left][right], earned);
                }
            }
        }
        return best[0][n - 1];
    }
}
