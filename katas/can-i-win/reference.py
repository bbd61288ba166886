from functools import cache


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        numbers = range(maxChoosableInteger, 0, -1)

        # The set of used numbers fixes left, so it is the whole state.
        @cache
        def wins(used: int, left: int) -> bool:
            for number in numbers:
                bit = 1 << (number - 1)
                if used & bit:
                    continue
                if number >= left or not wins(used | bit, left - number):
                    return True
            return False

        return sum(numbers) >= desiredTotal and wins(0, desiredTotal)
