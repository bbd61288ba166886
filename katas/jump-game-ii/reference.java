class Solution {
    public int jump(int[] nums) {
        int jumps = 0, levelEnd = 0, farthest = 0;
        for (int i = 0; i < nums.length - 1; i++) {
            farthest = Math.max(farthest, i + nums[i]);
            // This level is used up, so going on costs one more jump.
            if (i == levelEnd) {
                jumps++;
                levelEnd = farthest;
            }
        }
        return jumps;
    }
}
