class NumArray {
    // before[i] is the sum of the first i items, so before[0] is 0.
    vector<int> before;

public:
    NumArray(vector<int>& nums) : before(nums.size() + 1) {
        partial_sum(nums.begin(), nums.end(), before.begin() + 1);
    }

    int sumRange(int left, int right) {
        return before[right + 1] - before[left];
    }
};
