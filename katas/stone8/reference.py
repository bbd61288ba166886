class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        lead = prefix = sum(stones)
        for i in reversed(range(2, len(stones))):
            prefix -= stones[i]
            # Stop before stone i, or keep the best move that goes further.
            lead = max(lead, prefix - lead)
        return lead
