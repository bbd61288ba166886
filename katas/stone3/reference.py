class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)
        for i in reversed(range(n)):
            lead[i] = max(
                sum(stoneValue[i:end]) - lead[end]
                for end in range(i + 1, min(i + 3, n) + 1)
            )
        if lead[0] == 0:
            return "Tie"
        return "Alice" if lead[0] > 0 else "Bob"
