def stoneGameII(piles):
    @cache
    def share(i, m):
        return sum(piles[i:]) - min(share(i + x, x) for x in range(1, 2 * m + 1)) if i < len(piles) else 0

    return share(0, 1)
