class Solution {
public:
    bool win(int n) {
        vector<bool> wins(n + 1);
        for (int heap = 1; heap <= n; heap++) {
            for (int take : {1, 3, 4}) {
                // One move that leaves a losing heap is enough.
                if (take <= heap && !wins[heap - take]) wins[heap] = true;
            }
        }
        return wins[n];
    }
};
