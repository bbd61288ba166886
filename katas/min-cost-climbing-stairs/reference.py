class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        lower, upper = 0, 0
        for price in cost:
            # Arrive from the cheaper of the two steps below.
            lower, upper = upper, price + min(lower, upper)
        return min(lower, upper)
