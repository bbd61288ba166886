class Solution {
    public int search(int[] nums, int target) {
        // All before low are too small; none from high on is.
        int low = 0, high = nums.length;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] < target) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < nums.length && nums[low] == target ? low : -1;
    }
}
