class Solution {
    public int removeDuplicates(int[] nums) {
        int kept = 1;
        for (int read = 1; read < nums.length; read++) {
            // Sorted, so a repeat can only be of the last number kept.
            if (nums[read] != nums[kept - 1]) nums[kept++] = nums[read];
        }
        return kept;
    }
}
