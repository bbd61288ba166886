class Solution {
public:
    bool isInterleave(string s1, string s2, string s3) {
        if (s1.size() + s2.size() != s3.size()) return false;
        int m = s1.size(), n = s2.size();
        // In round i, fits[j] says whether i letters of s1 and j of s2 make
        // the first i + j of s3.
        vector<bool> fits(n + 1);
        fits[0] = true;
        for (int i = 0; i <= m; i++) {
            for (int j = 0; j <= n; j++) {
                if (i + j == 0) continue;
                char last = s3[i + j - 1];
                bool fromFirst = i > 0 && fits[j] && s1[i - 1] == last;
                bool fromSecond = j > 0 && fits[j - 1] && s2[j - 1] == last;
                fits[j] = fromFirst || fromSecond;
            }
        }
        return fits[n];
    }
};
