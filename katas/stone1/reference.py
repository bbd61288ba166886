class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        n = len(piles)
        # In round i, lead[j] is the mover's lead on piles i to j.
        lead = piles[:]
        for i in reversed(range(n)):
            for j in range(i + 1, n):
                # The opponent's lead on what is left counts against you.
                lead[j] = max(piles[i] - lead[j], piles[j] - lead[j - 1])
        return lead[n - 1] > 0
