class Solution {
    public int rob(int[] nums) {
        int before = 0, best = 0;
        for (int coins : nums) {
            // Taking this house rules out the last, so build on before.
            int take = before + coins;
            before = best;
            best = Math.max(best, take);
        }
        return best;
    }
}
