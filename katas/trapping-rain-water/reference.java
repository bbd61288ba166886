class Solution {
    public int trap(int[] height) {
        int left = 0, right = height.length - 1;
        int level = 0, water = 0;
        while (left < right) {
            int lower = Math.min(height[left], height[right]);
            // Both sides have a wall at least this high.
            level = Math.max(level, lower);
            water += level - lower;
            if (height[left] < height[right]) {
                left++;
            } else {
                right--;
            }
        }
        return water;
    }
}
