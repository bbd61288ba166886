class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 == 1) return false;
        int half = total / 2;
        vector<bool> canMake(half + 1);
        canMake[0] = true;
        for (int number : nums) {
            // Going downwards uses each item at most once.
            for (int amount = half; amount >= number; amount--) {
                if (canMake[amount - number]) canMake[amount] = true;
            }
        }
        return canMake[half];
    }
};
