def maxProfit(prices):
    holding, sold, free = -prices[0], 0, 0
    for price in prices:
        free = max(free, sold)
        holding = max(holding, free - price)
        sold = holding + price
    return max(sold, free)
