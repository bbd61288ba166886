def stoneGameII(piles):
    memo = {}

    def share(i, m):
        if i < len(piles) and i not in memo:
            memo[i] = sum(piles[i:]) - min(share(i + x, max(m, x)) for x in range(1, 2 * m + 1))
        return memo.get(i, 0)

    return share(0, 1)
