class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        n = len(stones)
        # In the round for i, lead[j] is how far the mover ends up ahead on
        # stones i to j.
        lead = [0] * n
        for i in reversed(range(n)):
            total = stones[i]
            for j in range(i + 1, n):
                total += stones[j]
                lead[j] = total - min(
                    stones[i] + lead[j], stones[j] + lead[j - 1]
                )
        return lead[n - 1]
