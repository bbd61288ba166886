class Solution {
    public int findTargetSumWays(int[] nums, int target) {
        int total = Arrays.stream(nums).sum();
        if (Math.abs(target) > total || (total + target) % 2 == 1) return 0;
        // plus - (total - plus) = target fixes the sum of the plus items.
        int plus = (total + target) / 2;
        int[] ways = new int[plus + 1];
        ways[0] = 1;
        for (int number : nums) {
            for (int amount = plus; amount >= number; amount--) {
                ways[amount] += ways[amount - number];
            }
        }
        return ways[plus];
    }
}
