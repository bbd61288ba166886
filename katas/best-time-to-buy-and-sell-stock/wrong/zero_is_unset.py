def maxProfit(prices):
    cheapest = best = 0
    for price in prices:
        if not cheapest or price < cheapest:
            cheapest = price
        best = max(best, price - cheapest)
    return best
