class Solution {
public:
    int search(vector<int>& nums, int target) {
        int low = 0, high = nums.size() - 1;
        while (low < high) {
            int middle = low + (high - low) / 2;
            // One half is sorted, and its ends say if it holds the target.
            bool inLeftHalf;
            if (nums[low] <= nums[middle]) {
                inLeftHalf = nums[low] <= target && target <= nums[middle];
            } else {
                inLeftHalf = !(nums[middle] < target && target <= nums[high]);
            }
            if (inLeftHalf) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return nums[low] == target ? low : -1;
    }
};
