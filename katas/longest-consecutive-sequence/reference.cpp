class Solution {
public:
    int longestConsecutive(vector<int>& nums) {
        unordered_set<int> values(nums.begin(), nums.end());
        int longest = 0;
        for (int start : values) {
            // Only a run's lowest value walks it, so it is walked once.
            if (values.contains(start - 1)) continue;
            int end = start;
            while (values.contains(end)) end++;
            longest = max(longest, end - start);
        }
        return longest;
    }
};
