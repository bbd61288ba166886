class Solution:
    def win(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for heap in range(1, n + 1):
            wins[heap] = any(
                not wins[heap - take] for take in (1, 3, 4) if take <= heap
            )
        return wins[n]
