class Solution {
public:
    bool isHappy(int n) {
        unordered_set<int> seen;
        // 1 leads to itself, so every start ends in a repeat.
        while (seen.insert(n).second) {
            int total = 0;
            for (; n > 0; n /= 10) total += (n % 10) * (n % 10);
            n = total;
        }
        return n == 1;
    }
};
