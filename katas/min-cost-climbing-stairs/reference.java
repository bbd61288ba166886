class Solution {
    public int minCostClimbingStairs(int[] cost) {
        int lower = 0, upper = 0;
        for (int price : cost) {
            // Arrive from the cheaper of the two steps below.
            int total = price + Math.min(lower, upper);
            lower = upper;
            upper = total;
        }
        return Math.min(lower, upper);
    }
}
