class Solution:
    def rob(self, nums: list[int]) -> int:
        before, best = 0, 0
        for coins in nums:
            # Taking this house rules out the last, so build on before.
            before, best = best, max(best, before + coins)
        return best
