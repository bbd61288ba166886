class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        total = sum(nums)
        if abs(target) > total or (total + target) % 2 == 1:
            return 0
        # plus - (total - plus) = target fixes the sum of the plus items.
        plus = (total + target) // 2
        ways = [1] + [0] * plus
        for number in nums:
            for amount in range(plus, number - 1, -1):
                ways[amount] += ways[amount - number]
        return ways[plus]
