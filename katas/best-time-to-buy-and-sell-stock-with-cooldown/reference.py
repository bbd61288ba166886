class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            # Buy only from free, which a sale reaches a day late.
            holding, sold, free = (
                max(holding, free - price),
                holding + price,
                max(free, sold),
            )
        return max(sold, free)
