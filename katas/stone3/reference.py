class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)
        for i in reversed(range(n)):
            # What you take, minus the opponent's lead on the rest.
            taken = stoneValue[i]
            lead[i] = taken - lead[i + 1]
            for end in range(i + 2, min(i + 3, n) + 1):
                taken += stoneValue[end - 1]
                lead[i] = max(lead[i], taken - lead[end])
        if lead[0] == 0:
            return "Tie"
        return "Alice" if lead[0] > 0 else "Bob"
