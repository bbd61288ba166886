class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        # share[i][m] is what the mover gets from pile i on, with M = m.
        share = [[0] * (n + 1) for _ in range(n + 1)]
        suffix = 0
        for i in reversed(range(n)):
            suffix += piles[i]
            for m in range(1, n + 1):
                takes = range(1, min(2 * m, n - i) + 1)
                least = min(share[i + x][max(m, x)] for x in takes)
                # You get all that the opponent does not.
                share[i][m] = suffix - least
        return share[0][1]
