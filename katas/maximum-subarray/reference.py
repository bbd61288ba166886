class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        ending_here, best = 0, nums[0]
        for number in nums:
            # A negative sum so far can only hurt, so start afresh.
            ending_here = max(number, ending_here + number)
            best = max(best, ending_here)
        return best
