class Solution {
public:
    bool canJump(vector<int>& nums) {
        int reach = 0;
        for (int i = 0; i < ssize(nums); i++) {
            // Every earlier jump is counted in reach, so nothing gets here.
            if (i > reach) return false;
            reach = max(reach, i + nums[i]);
        }
        return true;
    }
};
