class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        int n = nums.size();
        // In round i, lead[j] is the mover's lead on items i to j.
        vector<int> lead = nums;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                // The opponent's lead on what is left counts against you.
                lead[j] = max(nums[i] - lead[j], nums[j] - lead[j - 1]);
            }
        }
        return lead[n - 1] >= 0;
    }
};
