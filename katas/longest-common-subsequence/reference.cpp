class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int n = text2.size();
        vector<int> above(n + 1), row(n + 1);
        for (char a : text1) {
            for (int j = 0; j < n; j++) {
                // Equal last letters pair up; otherwise one must go.
                if (a == text2[j]) {
                    row[j + 1] = above[j] + 1;
                } else {
                    row[j + 1] = max(above[j + 1], row[j]);
                }
            }
            swap(above, row);
        }
        return above[n];
    }
};
