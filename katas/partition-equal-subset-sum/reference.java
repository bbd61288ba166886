class Solution {
    public boolean canPartition(int[] nums) {
        int total = Arrays.stream(nums).sum();
        if (total % 2 == 1) return false;
        int half = total / 2;
        boolean[] canMake = new boolean[half + 1];
        canMake[0] = true;
        for (int number : nums) {
            // Going downwards uses each item at most once.
            for (int amount = half; amount >= number; amount--) {
                canMake[amount] |= canMake[amount - number];
            }
        }
        return canMake[half];
    }
}
