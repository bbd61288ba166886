class Solution:
    def rob(self, nums: list[int]) -> int:
        # The best totals without the latest house, and with it allowed.
        before, best = 0, 0
        for coins in nums:
            before, best = best, max(best, before + coins)
        return best
