class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        highest, lowest, best = 1, 1, nums[0]
        for number in nums:
            ending_here = number, highest * number, lowest * number
            highest, lowest = max(ending_here), min(ending_here)
            best = max(best, highest)
        return best
