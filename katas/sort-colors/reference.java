class Solution {
    public void sortColors(int[] nums) {
        // The 1s start at ones, the unread at read, and the 2s at twos.
        int ones = 0, read = 0, twos = nums.length;
        while (read < twos) {
            if (nums[read] == 0) {
                swap(nums, ones++, read++);
            } else if (nums[read] == 1) {
                read++;
            } else {
                // What comes back is unread, so read stays.
                swap(nums, read, --twos);
            }
        }
    }

    private void swap(int[] nums, int i, int j) {
        int held = nums[i];
        nums[i] = nums[j];
        nums[j] = held;
    }
}
