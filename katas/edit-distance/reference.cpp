class Solution {
public:
    int minDistance(string word1, string word2) {
        int n = word2.size();
        vector<int> above(n + 1), row(n + 1);
        iota(above.begin(), above.end(), 0);
        for (char a : word1) {
            row[0] = above[0] + 1;
            for (int j = 0; j < n; j++) {
                if (a == word2[j]) {
                    row[j + 1] = above[j];
                } else {
                    // Change, remove or add: each leaves shorter prefixes.
                    row[j + 1] = 1 + min({above[j], above[j + 1], row[j]});
                }
            }
            swap(above, row);
        }
        return above[n];
    }
};
