class Solution {
public:
    bool isMatch(string s, string p) {
        int m = s.size(), n = p.size();
        // fits[i][j] says whether p from j on matches s from i on.
        vector<vector<bool>> fits(m + 1, vector<bool>(n + 1));
        fits[m][n] = true;
        for (int i = m; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) {
                bool first = i < m && (p[j] == s[i] || p[j] == '.');
                if (j + 1 < n && p[j + 1] == '*') {
                    // Drop the starred unit, or eat a letter and keep it.
                    fits[i][j] = fits[i][j + 2] || (first && fits[i + 1][j]);
                } else {
                    fits[i][j] = first && fits[i + 1][j + 1];
                }
            }
        }
        return fits[0][0];
    }
};
