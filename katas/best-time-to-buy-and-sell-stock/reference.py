class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        cheapest, best = prices[0], 0
        for price in prices:
            cheapest = min(cheapest, price)
            # To sell today, the day to have bought is the cheapest yet.
            best = max(best, price - cheapest)
        return best
