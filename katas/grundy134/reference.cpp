class Solution {
public:
    int grundy(int n) {
        vector<int> values(n + 1);
        for (int heap = 1; heap <= n; heap++) {
            // Three moves cannot reach all of the values 0 to 3.
            array<bool, 4> reached{};
            for (int take : {1, 3, 4}) {
                if (take <= heap) reached[values[heap - take]] = true;
            }
            // Count up to the first value that no move reaches.
            while (reached[values[heap]]) values[heap]++;
        }
        return values[n];
    }
};
