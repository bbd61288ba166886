class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        unordered_map<int, int> indexOf;
        for (int index = 0; index < ssize(nums); index++) {
            // Look up before storing, so no position pairs with itself.
            auto earlier = indexOf.find(target - nums[index]);
            if (earlier != indexOf.end()) return {earlier->second, index};
            indexOf[nums[index]] = index;
        }
        throw invalid_argument("a pair is promised");
    }
};
