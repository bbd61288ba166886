class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        n = len(piles)
        # In the round for i, lead[j] is how far the mover ends up ahead on
        # piles i to j.
        lead = piles[:]
        for i in reversed(range(n)):
            for j in range(i + 1, n):
                lead[j] = max(piles[i] - lead[j], piles[j] - lead[j - 1])
        return lead[n - 1] > 0
