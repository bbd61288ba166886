class Solution {
public:
    void sortColors(vector<int>& nums) {
        // The 1s start at ones, the unread at read, and the 2s at twos.
        int ones = 0, read = 0, twos = nums.size();
        while (read < twos) {
            if (nums[read] == 0) {
                swap(nums[ones++], nums[read++]);
            } else if (nums[read] == 1) {
                read++;
            } else {
                // What comes back is unread, so read stays.
                swap(nums[read], nums[--twos]);
            }
        }
    }
};
