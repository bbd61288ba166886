class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for heap in range(1, n + 1):
            j = 1
            while j * j <= heap:
                # A heap wins if some move leaves one that loses.
                if not wins[heap - j * j]:
                    wins[heap] = True
                    break
                j += 1
        return wins[n]
