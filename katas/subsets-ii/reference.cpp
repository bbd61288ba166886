class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        search(nums, 0);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;

    void search(const vector<int>& nums, int start) {
        found.push_back(path);
        for (int i = start; i < ssize(nums); i++) {
            // The same value in the same place would repeat a branch.
            if (i > start && nums[i] == nums[i - 1]) continue;
            path.push_back(nums[i]);
            search(nums, i + 1);
            path.pop_back();
        }
    }
};
