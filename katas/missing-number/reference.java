class Solution {
    public int missingNumber(int[] nums) {
        int unpaired = nums.length;
        for (int i = 0; i < nums.length; i++) {
            // Each value that is present cancels the equal index, or n.
            unpaired ^= i ^ nums[i];
        }
        return unpaired;
    }
}
