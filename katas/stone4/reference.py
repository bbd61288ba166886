from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for heap in range(1, n + 1):
            for root in range(1, isqrt(heap) + 1):
                # A heap wins if some move leaves one that loses.
                if not wins[heap - root * root]:
                    wins[heap] = True
                    break
        return wins[n]
