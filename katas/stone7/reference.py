class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        n = len(stones)
        # In round i, lead[j] is the mover's lead on stones i to j.
        lead = [0] * n
        for i in reversed(range(n)):
            total = stones[i]
            for j in range(i + 1, n):
                total += stones[j]
                # Score what remains, minus the opponent's lead on it.
                drop_left = total - stones[i] - lead[j]
                drop_right = total - stones[j] - lead[j - 1]
                lead[j] = max(drop_left, drop_right)
        return lead[n - 1]
