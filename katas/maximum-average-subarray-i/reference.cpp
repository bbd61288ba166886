class Solution {
public:
    double findMaxAverage(vector<int>& nums, int k) {
        int window = accumulate(nums.begin(), nums.begin() + k, 0);
        int best = window;
        for (int i = k; i < ssize(nums); i++) {
            // One item enters and one leaves; the rest are shared.
            window += nums[i] - nums[i - k];
            best = max(best, window);
        }
        return double(best) / k;
    }
};
