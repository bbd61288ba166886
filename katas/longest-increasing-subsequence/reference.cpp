class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        // tails[k] is the smallest end of a rising chain of k + 1 items.
        vector<int> tails;
        for (int number : nums) {
            auto at = lower_bound(tails.begin(), tails.end(), number);
            if (at == tails.end()) {
                tails.push_back(number);
            } else {
                *at = number;
            }
        }
        return tails.size();
    }
};
