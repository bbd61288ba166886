class Solution {
public:
    int search(vector<int>& nums, int target) {
        // All before low are too small; none from high on is.
        int low = 0, high = nums.size();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] < target) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < ssize(nums) && nums[low] == target ? low : -1;
    }
};
