from itertools import combinations


def maxProfit(prices: list[int]) -> int:
    trades = combinations(range(len(prices)), 2)
    return max([0, *(prices[sell] - prices[buy] + maxProfit(prices[sell + 2 :]) for buy, sell in trades)])
