class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
        top = maxChoosableInteger;
        if (top * (top + 1) / 2 < desiredTotal) return false;
        memo.assign(1 << top, nullopt);
        return wins(0, desiredTotal);
    }

private:
    int top = 0;
    vector<optional<bool>> memo;

    bool wins(int used, int left) {
        // The set of used numbers fixes left, so it is the whole state.
        if (memo[used].has_value()) return *memo[used];
        bool won = false;
        for (int number = top; number >= 1 && !won; number--) {
            int bit = 1 << (number - 1);
            if (used & bit) continue;
            won = number >= left || !wins(used | bit, left - number);
        }
        memo[used] = won;
        return won;
    }
};
