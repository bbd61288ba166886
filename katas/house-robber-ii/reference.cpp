class Solution {
public:
    int rob(vector<int>& nums) {
        int n = nums.size();
        if (n == 1) return nums[0];
        // One end or the other is left out, which opens the ring.
        return max(row(nums, 1, n), row(nums, 0, n - 1));
    }

private:
    int row(const vector<int>& nums, int start, int stop) {
        int before = 0, best = 0;
        for (int i = start; i < stop; i++) {
            int take = before + nums[i];
            before = best;
            best = max(best, take);
        }
        return best;
    }
};
