class Solution {
public:
    vector<int> productExceptSelf(vector<int>& nums) {
        int n = nums.size();
        vector<int> products(n);
        // Only the answers are promised to fit; unsigned wraps safely.
        unsigned before = 1, after = 1;
        for (int i = 0; i < n; i++) {
            // Store first, multiply after: that leaves this number out.
            products[i] = before;
            before *= nums[i];
        }
        for (int i = n - 1; i >= 0; i--) {
            products[i] *= after;
            after *= nums[i];
        }
        return products;
    }
};
