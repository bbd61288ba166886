def coinChange(coins, amount):
    fewest = [0] + [10_000] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            fewest[total] = min(fewest[total], fewest[total - coin] + 1)
    return -1 if fewest[amount] == 10_000 else fewest[amount]
