class Solution {
public:
    int numSquares(int n) {
        // To begin with, every total is made of ones.
        vector<int> fewest(n + 1);
        iota(fewest.begin(), fewest.end(), 0);
        for (int root = 2; root * root <= n; root++) {
            int square = root * root;
            // Going upwards lets a square be used again.
            for (int total = square; total <= n; total++) {
                int withSquare = fewest[total - square] + 1;
                fewest[total] = min(fewest[total], withSquare);
            }
        }
        return fewest[n];
    }
};
