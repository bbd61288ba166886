class Solution {
    public int maxSubArray(int[] nums) {
        int endingHere = 0, best = nums[0];
        for (int number : nums) {
            // A negative sum so far can only hurt, so start afresh.
            endingHere = Math.max(number, endingHere + number);
            best = Math.max(best, endingHere);
        }
        return best;
    }
}
