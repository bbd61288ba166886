class Solution {
public:
    int jump(vector<int>& nums) {
        int jumps = 0, levelEnd = 0, farthest = 0;
        for (int i = 0; i < ssize(nums) - 1; i++) {
            farthest = max(farthest, i + nums[i]);
            // This level is used up, so going on costs one more jump.
            if (i == levelEnd) {
                jumps++;
                levelEnd = farthest;
            }
        }
        return jumps;
    }
};
