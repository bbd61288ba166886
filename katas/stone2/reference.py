from functools import cache


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        @cache
        def share(i: int, m: int) -> int:
            left = sum(piles[i:])
            if i + 2 * m >= len(piles):
                return left
            return left - min(
                share(i + x, max(m, x)) for x in range(1, 2 * m + 1)
            )

        return share(0, 1)
