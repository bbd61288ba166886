class Solution {
public:
    vector<int> sortArray(vector<int>& nums) {
        if (nums.size() < 2) return nums;
        auto middle = nums.begin() + nums.size() / 2;
        vector<int> left(nums.begin(), middle), right(middle, nums.end());
        left = sortArray(left);
        right = sortArray(right);
        vector<int> merged;
        merged.reserve(nums.size());
        int i = 0, j = 0;
        while (i < ssize(left) && j < ssize(right)) {
            // The smallest unused item is at the front of one half.
            merged.push_back(left[i] <= right[j] ? left[i++] : right[j++]);
        }
        merged.insert(merged.end(), left.begin() + i, left.end());
        merged.insert(merged.end(), right.begin() + j, right.end());
        return merged;
    }
};
