class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        # The least paid to stand on each of the latest two steps.
        lower, upper = 0, 0
        for price in cost:
            lower, upper = upper, price + min(lower, upper)
        return min(lower, upper)
