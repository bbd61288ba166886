class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        impossible = amount + 1
        fewest = [0] + [impossible] * amount
        for coin in coins:
            # Going upwards lets a coin be used again.
            for total in range(coin, amount + 1):
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] == impossible else fewest[amount]
