from functools import cache


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        numbers = range(maxChoosableInteger, 0, -1)

        @cache
        def wins(used: int, left: int) -> bool:
            for number in numbers:
                bit = 1 << number
                if not used & bit and (
                    number >= left or not wins(used | bit, left - number)
                ):
                    return True
            return False

        return sum(numbers) >= desiredTotal and wins(0, desiredTotal)
