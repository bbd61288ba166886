class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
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
            if (candidates[i] > left) break;
            // The first copy has found all that this one could.
            if (i > start && candidates[i] == candidates[i - 1]) continue;
            path.push_back(candidates[i]);
            search(candidates, i + 1, left - candidates[i]);
            path.pop_back();
        }
    }
};
