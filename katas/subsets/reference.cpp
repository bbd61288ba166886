class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        search(nums, 0);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;

    void search(const vector<int>& nums, int start) {
        found.push_back(path);
        for (int i = start; i < ssize(nums); i++) {
            path.push_back(nums[i]);
            // Only later numbers may follow, so no subset comes twice.
            search(nums, i + 1);
            path.pop_back();
        }
    }
};
