class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        lead = prefix = sum(stones)
        for stone in reversed(stones[2:]):
            prefix -= stone
            # Stop before this stone, or keep the best move that goes further.
            lead = max(lead, prefix - lead)
        return lead
