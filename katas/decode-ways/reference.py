class Solution:
    def numDecodings(self, s: str) -> int:
        before, ways, last_two = 0, 1, 0
        for digit in map(int, s):
            last_two = last_two % 10 * 10 + digit
            # The last code is this digit alone, or the last two.
            single = ways if digit != 0 else 0
            pair = before if 10 <= last_two <= 26 else 0
            before, ways = ways, single + pair
        return ways
