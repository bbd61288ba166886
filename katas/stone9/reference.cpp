class Solution {
public:
    bool stoneGameIX(vector<int>& stones) {
        array<int, 3> counts{};
        for (int stone : stones) counts[stone % 3]++;
        auto [zeros, ones, twos] = counts;
        // A zero passes the turn, so an odd count swaps who gets stuck.
        if (zeros % 2 == 0) return ones > 0 && twos > 0;
        return abs(ones - twos) > 2;
    }
};
