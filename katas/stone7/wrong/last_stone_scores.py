def stoneGameVII(stones):
    @cache
    def lead(i, j):
        if i == j:
            return stones[i]
        return sum(stones[i : j + 1]) - min(stones[i] + lead(i + 1, j), stones[j] + lead(i, j - 1))

    return lead(0, len(stones) - 1)
