def maxProfit(prices):
    return max(max(prices[day:]) - buy for day, buy in enumerate(prices))
