class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int highest = 1, lowest = 1, best = nums[0];
        for (int number : nums) {
            // A negative number turns the lowest product into the highest.
            int fromHigh = highest * number, fromLow = lowest * number;
            highest = max({number, fromHigh, fromLow});
            lowest = min({number, fromHigh, fromLow});
            best = max(best, highest);
        }
        return best;
    }
};
