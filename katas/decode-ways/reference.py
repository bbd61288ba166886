class Solution:
    def numDecodings(self, s: str) -> int:
        before, ways = 0, 1
        for i in range(len(s)):
            single = ways if s[i] != "0" else 0
            pair = before if i > 0 and "10" <= s[i - 1 : i + 1] <= "26" else 0
            before, ways = ways, single + pair
        return ways
