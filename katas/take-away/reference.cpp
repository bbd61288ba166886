class Solution {
public:
    bool firstPlayerWins(vector<int>& moves, long long n) {
        int reach = 0, mask = 0;
        for (int take : moves) {
            reach |= 1 << (take - 1);
            mask |= (1 << take) - 1;
        }
        // Bit k is set if the heap k + 1 below this one loses.
        int window = 0;
        unordered_map<int, int> firstSeen;
        vector<bool> wins;
        for (int heap = 0; heap <= n; heap++) {
            if (firstSeen.contains(window)) {
                // The same window means the same results from here on.
                int start = firstSeen[window];
                return wins[start + (n - start) % (heap - start)];
            }
            firstSeen[window] = heap;
            wins.push_back((window & reach) != 0);
            window = (window << 1 | (wins[heap] ? 0 : 1)) & mask;
        }
        return wins[n];
    }
};
