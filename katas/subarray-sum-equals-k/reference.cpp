class Solution {
public:
    int subarraySum(vector<int>& nums, int k) {
        unordered_map<int, int> timesSeen = {{0, 1}};
        int prefix = 0, stretches = 0;
        for (int number : nums) {
            prefix += number;
            // Each earlier prefix that is k lower starts a stretch.
            auto found = timesSeen.find(prefix - k);
            if (found != timesSeen.end()) stretches += found->second;
            timesSeen[prefix]++;
        }
        return stretches;
    }
};
