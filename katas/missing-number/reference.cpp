class Solution {
public:
    int missingNumber(vector<int>& nums) {
        int unpaired = nums.size();
        for (int i = 0; i < ssize(nums); i++) {
            // Each value that is present cancels the equal index, or n.
            unpaired ^= i ^ nums[i];
        }
        return unpaired;
    }
};
