class Solution {
public:
    int numDecodings(string s) {
        // Unsigned, since a count may overflow before a 0 wipes it out.
        unsigned before = 0, ways = 1;
        int lastTwo = 0;
        for (char symbol : s) {
            int digit = symbol - '0';
            lastTwo = lastTwo % 10 * 10 + digit;
            // The last code is this digit alone, or the last two.
            unsigned single = digit != 0 ? ways : 0;
            unsigned pair = 10 <= lastTwo && lastTwo <= 26 ? before : 0;
            before = ways;
            ways = single + pair;
        }
        return ways;
    }
};
