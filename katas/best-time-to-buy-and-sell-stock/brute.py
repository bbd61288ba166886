def maxProfit(prices: list[int]) -> int:
    return max(sell - buy for day, buy in enumerate(prices) for sell in prices[day:])
