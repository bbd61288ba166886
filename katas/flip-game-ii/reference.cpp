class Solution {
public:
    bool canWin(string currentState) {
        int n = currentState.size();
        vector<int> grundy(n + 1);
        for (int run = 2; run <= n; run++) {
            unordered_set<int> options;
            for (int left = 0; left <= run - 2; left++) {
                // A move leaves two runs, which are worth their XOR.
                options.insert(grundy[left] ^ grundy[run - 2 - left]);
            }
            while (options.contains(grundy[run])) grundy[run]++;
        }
        int nimSum = 0;
        istringstream row(currentState);
        for (string pluses; getline(row, pluses, '-');) {
            nimSum ^= grundy[pluses.size()];
        }
        return nimSum != 0;
    }
};
