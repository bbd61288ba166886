class Solution {
    public int numDecodings(String s) {
        int before = 0, ways = 1, lastTwo = 0;
        for (char symbol : s.toCharArray()) {
            int digit = symbol - '0';
            lastTwo = lastTwo % 10 * 10 + digit;
            // The last code is this digit alone, or the last two.
            int single = digit != 0 ? ways : 0;
            int pair = 10 <= lastTwo && lastTwo <= 26 ? before : 0;
            before = ways;
            ways = single + pair;
        }
        return ways;
    }
}
