class Solution:
    def rob(self, nums: list[int]) -> int:
        def row(houses: list[int]) -> int:
            before, best = 0, 0
            for coins in houses:
                before, best = best, max(best, before + coins)
            return best

        if len(nums) == 1:
            return nums[0]
        return max(row(nums[1:]), row(nums[:-1]))
