class Solution {
public:
    int maxArea(vector<int>& height) {
        int left = 0, right = height.size() - 1;
        int most = 0;
        while (left < right) {
            int area = (right - left) * min(height[left], height[right]);
            most = max(most, area);
            // The lower wall can do no better with a nearer partner.
            if (height[left] < height[right]) {
                left++;
            } else {
                right--;
            }
        }
        return most;
    }
};
