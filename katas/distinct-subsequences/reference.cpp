class Solution {
public:
    int numDistinct(string s, string t) {
        int n = t.size();
        // Unsigned, as a count that is no part of the answer may overflow.
        vector<unsigned> ways(n + 1);
        ways[0] = 1;
        for (char letter : s) {
            // Backwards, so that one letter cannot fill two places of t.
            for (int j = n - 1; j >= 0; j--) {
                if (letter == t[j]) ways[j + 1] += ways[j];
            }
        }
        return ways[n];
    }
};
