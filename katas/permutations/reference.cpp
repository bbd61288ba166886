class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        used.resize(nums.size());
        search(nums);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;
    vector<bool> used;

    void search(const vector<int>& nums) {
        if (path.size() == nums.size()) {
            found.push_back(path);
            return;
        }
        // Always from 0: an earlier number may well come later.
        for (int i = 0; i < ssize(nums); i++) {
            if (used[i]) continue;
            used[i] = true;
            path.push_back(nums[i]);
            search(nums);
            path.pop_back();
            used[i] = false;
        }
    }
};
