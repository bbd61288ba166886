class Solution {
public:
    vector<int> topKFrequent(vector<int>& nums, int k) {
        unordered_map<int, int> counts;
        for (int number : nums) counts[number]++;
        // A count is at most n, so indexing by it replaces a sort.
        vector<vector<int>> withCount(nums.size() + 1);
        for (auto [number, count] : counts) {
            withCount[count].push_back(number);
        }
        vector<int> ranked;
        for (int count = nums.size(); count > 0; count--) {
            for (int number : withCount[count]) ranked.push_back(number);
        }
        ranked.resize(k);
        return ranked;
    }
};
