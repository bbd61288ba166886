class Solution:
    def win(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for heap in range(1, n + 1):
            # One move that leaves a losing heap is enough.
            wins[heap] = any(
                take <= heap and not wins[heap - take] for take in (1, 3, 4)
            )
        return wins[n]
