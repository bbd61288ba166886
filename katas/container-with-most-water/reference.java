class Solution {
    public int maxArea(int[] height) {
        int left = 0, right = height.length - 1;
        int most = 0;
        while (left < right) {
            int area = (right - left) * Math.min(height[left], height[right]);
            most = Math.max(most, area);
            // The lower wall can do no better with a nearer partner.
            if (height[left] < height[right]) {
                left++;
            } else {
                right--;
            }
        }
        return most;
    }
}
