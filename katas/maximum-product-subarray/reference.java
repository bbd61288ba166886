class Solution {
    public int maxProduct(int[] nums) {
        int highest = 1, lowest = 1, best = nums[0];
        for (int number : nums) {
            // A negative number turns the lowest product into the highest.
            int fromHigh = highest * number, fromLow = lowest * number;
            highest = Math.max(number, Math.max(fromHigh, fromLow));
            lowest = Math.min(number, Math.min(fromHigh, fromLow));
            best = Math.max(best, highest);
        }
        return best;
    }
}
