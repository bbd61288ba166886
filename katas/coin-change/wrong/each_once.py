def coinChange(coins, amount):
    fewest = [0] + [inf] * amount
    for coin in coins:
        for total in range(amount, coin - 1, -1):
            fewest[total] = min(fewest[total], fewest[total - coin] + 1)
    return -1 if fewest[amount] == inf else fewest[amount]
