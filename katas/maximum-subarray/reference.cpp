class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int endingHere = 0, best = nums[0];
        for (int number : nums) {
            // A negative sum so far can only hurt, so start afresh.
            endingHere = max(number, endingHere + number);
            best = max(best, endingHere);
        }
        return best;
    }
};
