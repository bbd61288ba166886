def change(amount, coins):
    ways = [1]
    for total in range(1, amount + 1):
        ways.append(sum(ways[total - coin] for coin in coins if coin <= total))
    return ways[amount]
