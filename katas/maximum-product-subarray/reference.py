class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        highest, lowest, best = 1, 1, nums[0]
        for number in nums:
            # A negative number turns the lowest product into the highest.
            from_high, from_low = highest * number, lowest * number
            highest = max(number, from_high, from_low)
            lowest = min(number, from_high, from_low)
            best = max(best, highest)
        return best
