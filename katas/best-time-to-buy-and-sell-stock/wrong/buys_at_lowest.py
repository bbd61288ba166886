def maxProfit(prices):
    return max(prices[prices.index(min(prices)) :]) - min(prices)
