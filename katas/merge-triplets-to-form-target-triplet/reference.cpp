class Solution {
public:
    bool mergeTriplets(vector<vector<int>>& triplets, vector<int>& target) {
        vector<int> merged(3);
        for (const auto& triplet : triplets) {
            int a = triplet[0], b = triplet[1], c = triplet[2];
            // One that overshoots nowhere can only help.
            if (a <= target[0] && b <= target[1] && c <= target[2]) {
                merged[0] = max(merged[0], a);
                merged[1] = max(merged[1], b);
                merged[2] = max(merged[2], c);
            }
        }
        return merged == target;
    }
};
