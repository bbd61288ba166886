from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        # To begin with, every total is made of ones.
        fewest = list(range(n + 1))
        for root in range(2, isqrt(n) + 1):
            square = root * root
            # Going upwards lets a square be used again.
            for total in range(square, n + 1):
                fewest[total] = min(fewest[total], fewest[total - square] + 1)
        return fewest[n]
