class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        search(candidates, 0, target);
        return found;
    }

private:
    vector<vector<int>> found;
    vector<int> path;

    void search(const vector<int>& candidates, int start, int left) {
        if (left == 0) {
            found.push_back(path);
            return;
        }
        for (int i = start; i < ssize(candidates); i++) {
            if (candidates[i] > left) continue;
            path.push_back(candidates[i]);
            // From i: this number may come again, but no earlier one.
            search(candidates, i, left - candidates[i]);
            path.pop_back();
        }
    }
};
